/** What a new definition starts as: the least that loads, and that shows something when it runs. */
import type { DefinitionKind } from '#engine';
import { inLines, type Value } from './flow.js';

const STARTERS: Partial<Record<DefinitionKind, Value>> = {
  attribute: 0,
  damageType: '$AMOUNT',
  calculation: { Parameters: ['X'], Formula: '$X' },
  action: { Actions: [] },
  projectile: { MoveSpeed: 10 },
  area: { Circle: { Radius: 3 }, Duration: 3 },
  scenario: { Units: inLines({ hero: {}, dummy: {} }) },
};

export function starterFor(kind: DefinitionKind): Value {
  return STARTERS[kind] ?? {};
}
