/** What happens to units: blows and what links them, heals, cues, arrivals and deaths. */
import { BowArrow, Zap } from 'lucide';
import type { ArenaFlash, ArenaTether } from '#engine';
import { outline, type Context } from '../../base/look/paint.js';
import { clamp } from '../../base/math.js';
import type { Point } from '../../ui/gestures.js';
import type { Style } from '../views/style.js';
import { edge, faded, trace } from './brush.js';
import { elementOf, holdLook, playLook, type Drawn, type Effect } from './looks.js';
import { named, styleOfFlash, styleOfThing, teamColorOf } from './palette.js';
import type { Stage } from './stage.js';

/** More at once would be a blur, and slow. */
const MOST_DRAWN = 48;
const LARGEST_CUE = 12;
const OVER_TOKENS = new Set<Drawn>(['Slash', 'Sparkle', 'Smoke']);

type Styled = Effect & Style;

function effectOf(stage: Stage, flash: ArenaFlash): Styled | undefined {
  const [at, from] = [stage.spots.get(flash.unit), stage.spots.get(flash.link?.from ?? -1)];
  return at && { at, from, size: stage.camera.tokenRadius, ...styleOfFlash(stage, flash), seed: flash.event };
}

/** A look, its size, and its colour if that is not the flash's own. */
type Part = readonly [look: Drawn, scale: number, color?: string];

function linkOf({ kind, link, by }: ArenaFlash, { icon }: Styled): Part {
  if (icon === Zap) return ['Lightning', kind === 'damage' ? 1 : 0.6];
  if (kind !== 'damage') return ['Thread', 1];
  if (icon === BowArrow) return ['Tracer', 1];
  if (link?.kind === 'slash' && !elementOf(icon)) return ['Slash', 1];
  return [by === 'Attack' ? 'Tracer' : 'Beam', 1];
}

function blowOf({ busy }: Stage, { amount, isCritical, link }: ArenaFlash, { icon }: Styled): Part[] {
  if (busy && link && !isCritical && !elementOf(icon)) return [];
  const hit: Part = [elementOf(icon) ?? 'Burst', clamp(0.45 + 0.26 * Math.log10(Math.abs(amount)), 0.7, 1.2)];
  return isCritical ? [hit, ['Burst', 1.7, named('gold')]] : [hit];
}

function impactOf(stage: Stage, flash: ArenaFlash, effect: Styled): Part[] {
  const { kind, amount, cue, unit } = flash;
  if (cue) return cue.look === 'Text' ? [] : [[cue.look, clamp(cue.size, 0, LARGEST_CUE)]];
  if (kind === 'death') return (['Ring', 'Burst'] as const).map((look) => [look, 1.4, teamColorOf(stage, unit)]);
  if (stage.crowded) return [];
  if (kind === 'damage' ? amount > 0 : kind === 'health' && amount < 0) return blowOf(stage, flash, effect);
  if ((kind === 'heal' || kind === 'health') && amount > 0) return [['Sparkle', 1, named('springgreen')]];
  if (kind === 'absorb') return [['Ring', 0.9, named('skyblue')]];
  if (kind === 'arrival') return (['Ring', 'Sparkle'] as const).map((look) => [look, 1.1]);
  return kind === 'applied' && !stage.busy ? [['Ring', 0.8]] : [];
}

function drawsItsOwnLink({ cue }: ArenaFlash): boolean {
  return cue?.look === 'Lightning' || cue?.look === 'Beam' || cue?.look === 'Slash';
}

/** One link for all that passed between two units in a tick: a cue's if there is one, or else a blow's. */
function linked(flashes: readonly ArenaFlash[], tethers: readonly ArenaTether[]): Set<ArenaFlash> {
  const rank = (flash: ArenaFlash) => (flash.cue ? 2 : flash.kind === 'damage' ? 1 : 0);
  const best = new Map<string, ArenaFlash>();
  for (const flash of flashes) {
    if (!flash.link || (flash.cue && !drawsItsOwnLink(flash))) continue;
    if (flash.kind === 'applied' && tethers.some(({ from, to }) => from === flash.source && to === flash.unit))
      continue;
    const key = `${flash.tick} ${flash.link.from} ${flash.unit}`;
    const rival = best.get(key);
    if (!rival || rank(flash) > rank(rival)) best.set(key, flash);
  }
  return new Set([...best.values()].filter(({ cue }) => !cue));
}

type Stroke = readonly [look: Drawn, paint: () => void];

function strokesOfMoments(context: Context, stage: Stage): Stroke[] {
  const flashes = stage.frame.flashes.filter(({ kind }) => kind !== 'lastingCue').slice(-MOST_DRAWN);
  const links = linked(flashes, stage.frame.tethers);
  // Hits on the heels of one another would add up to a glare, so each takes the place of the last one like it.
  const strokes = new Map<string, Stroke>();
  for (const flash of flashes) {
    const effect = effectOf(stage, flash);
    if (!effect) continue;
    const link = links.has(flash) && effect.from ? [linkOf(flash, effect)] : [];
    for (const [look, scale, color = effect.color] of [...link, ...impactOf(stage, flash, effect)]) {
      const play = () => playLook(context, stage, look, flash, { ...effect, size: effect.size * scale, color });
      strokes.set(`${look} ${color} ${flash.unit} ${flash.link?.from ?? ''}`, [look, play]);
    }
  }
  return [...strokes.values()];
}

function strokesOfLastingCues(context: Context, stage: Stage): Stroke[] {
  const flashes = stage.frame.flashes.filter(({ kind }) => kind === 'lastingCue').slice(-MOST_DRAWN);
  return flashes.flatMap((flash): Stroke[] => {
    const { cue, unit, source, link } = flash;
    const effect = effectOf(stage, flash);
    if (!effect || !cue || cue.look === 'Text') return [];
    const { look } = cue;
    const from = source === unit ? undefined : stage.spots.get(link?.from ?? source ?? -1);
    const size = effect.size * clamp(cue.size, 0, LARGEST_CUE);
    return [[look, () => holdLook(context, stage, look, { ...effect, from, size })]];
  });
}

/** What can go under the tokens does, so that a unit stays in sight however hard it is hit. */
export function paintFlashes(context: Context, stage: Stage, paintTokens: () => void): void {
  const strokes = [...strokesOfLastingCues(context, stage), ...strokesOfMoments(context, stage)];
  for (const [look, paint] of strokes) if (!OVER_TOKENS.has(look)) paint();
  paintTokens();
  for (const [look, paint] of strokes) if (OVER_TOKENS.has(look)) paint();
}

export function paintRope(context: Context, { camera }: Stage, from: Point, to: Point, color: string): void {
  const size = camera.tokenRadius;
  context.beginPath();
  trace(context, to, from);
  edge(context, color, size * 0.09);
  faded(context, 0.85, () => outline(context, color, size * 0.28, [size * 0.22, size * 0.5]));
}

export function paintTether(context: Context, stage: Stage, tether: ArenaTether): void {
  const [from, at] = [stage.spots.get(tether.from), stage.spots.get(tether.to)];
  if (!from || !at) return;
  const { color, icon } = styleOfThing(stage, tether, tether.from);
  const effect = { from, at, color, icon, size: stage.camera.tokenRadius * 0.85, seed: tether.to };
  if (tether.pulls) paintRope(context, stage, from, at, color);
  else holdLook(context, stage, icon === Zap ? 'Lightning' : 'Beam', effect);
}
