/** What one side believes of the client's unit, and which of that the other side does not. */
import type { UnitState } from '#engine';
import { brief, lastPart } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';

export interface Reading {
  readonly text: string;
  readonly differs: boolean;
}

/** Its pools, any other attribute on which the two disagree, its tags, and its cooldowns. */
export function readingsOf(state: UnitState, other: UnitState = state): Reading[] {
  const values = state.attributes.flatMap(({ name, current, max }) => {
    const differs = other.attributes.find((it) => it.name === name)?.current !== current;
    return differs || max !== null ? { text: `${name} ${brief(current)}`, differs } : [];
  });
  const tags = [...new Set(state.tags.map(({ tag }) => tag))].map((tag) => ({
    text: lastPart(tag),
    differs: !other.tags.some((it) => it.tag === tag),
  }));
  // The client is ahead, so the time that is left always differs.
  const cooldowns = state.abilities.flatMap(({ name, cooldown, hidden }) => {
    const differs = !other.abilities.some((it) => it.name === name && it.cooldown > 0);
    return cooldown > 0 && !hidden ? { text: `${name} ${t.seconds(Math.ceil(cooldown * 10) / 10)}`, differs } : [];
  });
  return [...values, ...tags, ...cooldowns];
}
