/** The arena, as a player meets it. */
import { expect, findColor, type Sandbox } from './sandbox.js';

export async function pick(sandbox: Sandbox, unit: string): Promise<void> {
  await sandbox.playhead.press('u');
  await expect(sandbox.page.getByRole('group', { name: `Hotbar of ${unit}` })).toBeVisible();
}

/** The one unit of the red team. */
export async function findDummy(sandbox: Sandbox): Promise<{ x: number; y: number }> {
  await expect.poll(() => findColor(sandbox.arena, 'red')).not.toBeNull();
  const spot = await findColor(sandbox.arena, 'red');
  if (!spot) throw new Error('The dummy is not in the arena.');
  return spot;
}
