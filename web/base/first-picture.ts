/** Whatever the first picture does not need waits for it, so that a slow connection brings the engine first. */
const { promise, resolve } = Promise.withResolvers<undefined>();

/** Settles once a run is drawn, or it is plain that none will be soon. */
export const firstPicture: Promise<undefined> = promise;

/** For when the next frame will hold it. */
export function announceFirstPicture(): void {
  requestAnimationFrame(() => setTimeout(resolve));
}
