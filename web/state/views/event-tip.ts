import type { RunView } from '../../engine/run-view.js';
import { t } from '../../base/text/index.js';
import { overlays, type Tip } from '../../ui/overlays.svelte.js';

let lastAsked: { run: RunView; event: number; lines: Promise<string[]> } | undefined;
let hovers = 0;

async function tell(run: RunView, event: number): Promise<string[]> {
  const { chain, checks } = await run.remote.read('explainEvent', event);
  const cause = chain[1]?.kind === 'Rotation' ? chain[1] : undefined;
  const told = [chain[0], cause, ...checks.filter(({ passed }) => !passed)];
  return [...told.flatMap((part) => part?.message.brief ?? part?.message.text ?? []), t.timeline.clickForWhy];
}

/** Shows a tip at once, and adds the event's own words when they arrive: what happened, and what stood in the way. */
export function showEventTip(run: RunView, tip: Tip | null, event: number | null | undefined, at: MouseEvent): void {
  const hover = ++hovers;
  overlays.showTip(tip, at);
  if (!tip || typeof event !== 'number' || event < 0) return;
  if (lastAsked?.run !== run || lastAsked.event !== event) {
    lastAsked = { run, event, lines: tell(run, event).catch(() => []) };
  }
  void lastAsked.lines.then((lines) => {
    if (hover === hovers && overlays.tip) overlays.showTip({ ...tip, lines: [...(tip.lines ?? []), ...lines] }, at);
  });
}
