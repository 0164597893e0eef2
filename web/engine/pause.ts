import type { SourceFile } from '#engine';

const SHORTEST_MS = 200;
const LONGEST_MS = 1_000;
const CHARACTERS_PER_MS = 2_000;

/**
 * How long typing must stop before the names are worked out again. That work grows with the project, and if it falls
 * between two keystrokes it takes a core from the second one's run.
 */
export function pauseInTyping(files: readonly SourceFile[]): number {
  const characters = files.reduce((sum, { text }) => sum + text.length, 0);
  return Math.min(SHORTEST_MS + characters / CHARACTERS_PER_MS, LONGEST_MS);
}
