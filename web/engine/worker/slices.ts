/** How long a run may keep the worker from hearing that it is no longer wanted. */
const SLICE_MS = 12;
const TICKS_PER_CALL = 20;

/** Advances until that says it is over, and then gives true; or false, once it is not wanted. */
export async function inSlices(advance: (ticks: number) => boolean, isWanted = () => true): Promise<boolean> {
  while (!advanceSlice(advance)) {
    await nextTask();
    if (!isWanted()) return false;
  }
  return true;
}

function advanceSlice(advance: (ticks: number) => boolean): boolean {
  const deadline = performance.now() + SLICE_MS;
  do {
    if (advance(TICKS_PER_CALL)) return true;
  } while (performance.now() < deadline);
  return false;
}

/** Lets waiting messages in, without the delay that browsers add to timers. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
