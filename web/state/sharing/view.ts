/** A session as a link. */
import type { Link } from '../../base/link/link.js';
import type { RunView } from '../../engine/run-view.js';
import type { ProjectText } from '../../base/project/project-text.js';
import type { Session } from '../session.svelte.js';
import { decimal } from '../../base/text/format.js';
import { nameOfSelection } from './selection.js';

/** The same scenario, moment and selection. */
export function viewOf({ run, options, playhead, selection, isMirroring }: Session): Omit<Link, 'source'> {
  if (!run || isMirroring) return { options, time: undefined };
  return {
    options: { ...options, scenario: run.summary.scenario },
    time: shortestTime(run, playhead.tick),
    select: nameOfSelection(selection, run),
  };
}

export async function packedSourceOf(project: ProjectText): Promise<Link['source']> {
  return { kind: 'p', value: (await import('../../base/link/pack.js')).packProject(project) };
}

/** The site's address, without the query that other sites add to it. */
export function siteAddress(): string {
  return location.href.replace(/[?#].*$/s, '');
}

function shortestTime(run: RunView, tick: number): number {
  const roundings = [2, 3, 4, 5].map((places) => Number(decimal(run.seconds(tick), places)));
  return roundings.find((seconds) => run.tickAt(seconds) === tick) ?? run.seconds(tick);
}
