/** What there is to hear between one frame and a later one. */
import type { ArenaFlash, ArenaFrame, ArenaUnit, CueLook } from '#engine';
import { clamp } from '../../base/math.js';
import type { PatchName } from './patches.js';

export interface Sound {
  readonly patch: PatchName;
  /** Where on the plane. */
  readonly x: number;
  /** From 0 to 1. A larger one is louder, lower and longer. */
  readonly size: number;
  /** What has a name keeps one note, by which it can be told from others. */
  readonly name?: string;
}

export const USUAL_SIZE = 0.5;

const OF_DAMAGE: Readonly<Record<string, PatchName>> = { PHYSICAL: 'physical', MAGICAL: 'magical' };
const OF_CUES: Readonly<Record<CueLook, PatchName | null>> = {
  Text: null,
  Lightning: 'lightning',
  Beam: 'beam',
  Slash: 'slash',
  Burst: 'blast',
  Ring: 'ring',
  Sparkle: 'sparkle',
  Flames: 'flames',
  Frost: 'frost',
  Smoke: 'smoke',
};
const OF_FLASHES: Partial<Record<ArenaFlash['kind'], PatchName>> = {
  absorb: 'absorb',
  arrival: 'arrival',
  cast: 'cast',
  death: 'death',
  failed: 'refusal',
  missed: 'miss',
};

/** By the share of the unit's health, since one game's numbers are a thousand times another's. */
function sizeOf(amount: number, unit: ArenaUnit): number {
  const { max, current = 0 } = unit.bars[0] ?? {};
  return clamp(1.6 * Math.sqrt(Math.abs(amount) / Math.max(1, max ?? current)), 0, 1);
}

function ofDamage({ isCritical, link, text }: ArenaFlash): PatchName {
  if (isCritical) return 'critical';
  return link?.kind === 'chain' ? 'lightning' : (OF_DAMAGE[text] ?? 'hit');
}

function ofFlash(flash: ArenaFlash, unit: ArenaUnit): Sound | null {
  const { kind, amount, shape, cue } = flash;
  const sound = (patch?: PatchName | null, more?: Partial<Sound>) =>
    patch ? { patch, x: shape?.x ?? unit.x, size: USUAL_SIZE, ...more } : null;
  switch (kind) {
    case 'damage':
      return sound(amount > 0 ? ofDamage(flash) : null, { size: sizeOf(amount, unit), name: flash.text });
    case 'heal':
    case 'health':
      return sound(amount > 0 ? 'heal' : amount < 0 ? 'hit' : null, { size: sizeOf(amount, unit) });
    case 'search':
      if (!shape || flash.isPick) return null;
      return shape.kind === 'circle' ? sound('blast', { size: clamp(shape.radius / 6, 0, 1) }) : sound('slash');
    case 'cue':
    case 'lastingCue':
      return cue && sound(OF_CUES[cue.look], { size: clamp(USUAL_SIZE * cue.size, 0, 1) });
    case 'move':
      return unit.motion === 'pushed' ? null : sound(amount > 0 ? 'dash' : 'blink');
    default:
      return sound(OF_FLASHES[kind], kind === 'cast' ? { name: flash.text } : {});
  }
}

const isCharging = (unit: ArenaUnit) => unit.casts.some(({ phase }) => phase === 'charge');

function ofChange(was: ArenaUnit | undefined, unit: ArenaUnit): Sound[] {
  const changes = { shield: was && unit.shield > was.shield, charge: was && isCharging(unit) && !isCharging(was) };
  return (['shield', 'charge'] as const).flatMap((patch) =>
    changes[patch] ? { patch, x: unit.x, size: USUAL_SIZE } : [],
  );
}

function added<Thing extends { event: number | null }>(before: readonly Thing[], now: readonly Thing[]): Thing[] {
  const known = new Set(before.map(({ event }) => event));
  return now.filter(({ event }) => !known.has(event));
}

export function soundsBetween(before: ArenaFrame, frame: ArenaFrame): Sound[] {
  const byIndex = ({ units }: ArenaFrame) => new Map(units.map((unit) => [unit.unit, unit]));
  const [were, units] = [byIndex(before), byIndex(frame)];
  const shots = added(before.projectiles, frame.projectiles);
  const warnings = added(before.zones, frame.zones).filter(({ isTelegraph }) => isTelegraph);
  return [
    ...frame.flashes.flatMap((flash) => {
      const unit = flash.tick > before.tick && units.get(flash.unit);
      return (unit && ofFlash(flash, unit)) || [];
    }),
    ...frame.units.flatMap((unit) => ofChange(were.get(unit.unit), unit)),
    ...shots.map(({ x, name, radius }): Sound => ({ patch: 'shot', x, name, size: clamp(radius, 0.3, 1) })),
    ...warnings.map(({ shape, name }): Sound => ({ patch: 'warning', x: shape.x, name, size: USUAL_SIZE })),
  ];
}
