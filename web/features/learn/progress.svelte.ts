/** Which lessons of the course have been solved in this browser. This is stored data: the key holds its format. */
import { SvelteSet } from 'svelte/reactivity';
import { recall, remember } from '../../base/storage/settings.js';

const keyOf = (id: string) => `solved.1.${id}`;

/** Makes the page follow, and stands in for storage where that is forbidden. */
const solvedInThisTab = new SvelteSet<string>();

export function isSolved(id: string): boolean {
  return solvedInThisTab.has(id) || recall(keyOf(id)) !== null;
}

export function markSolved(id: string): void {
  solvedInThisTab.add(id);
  remember(keyOf(id), '1');
}
