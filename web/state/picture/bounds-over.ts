import type { ArenaBounds, ArenaFrame } from '#engine';
import { boxAround, busyUnits, cornersOf, fightBox } from './follow-subjects.js';

/** What a camera must hold to show all the fighting of these frames without moving. */
export function boundsOver(frames: readonly ArenaFrame[]): ArenaBounds {
  const fighters = new Set(frames.flatMap(busyUnits));
  return boxAround(frames.flatMap((frame) => cornersOf(fightBox(frame, (unit) => fighters.has(unit)))));
}
