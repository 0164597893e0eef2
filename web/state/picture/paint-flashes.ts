/** What happens to units: blows and what links them, heals, cues, arrivals and deaths. */
import { BowArrow, Flame, Snowflake, Zap } from 'lucide';
import type { ArenaFlash, ArenaTether } from '#engine';
import { outline, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { edge, faded, trace } from './brush.js';
import { elementOf, holdLook, playLook, type Drawn, type Effect } from './looks.js';
import { named, styleOfFlash, styleOfThing, teamColorOf } from './palette.js';
import { radiusOf, type Stage } from './stage.js';

/** More at once would be a blur, and slow. */
const MOST_DRAWN = 48;
const LARGEST_CUE = 12;
const NEVER_SLASHING = new Set([Zap, Flame, Snowflake, BowArrow]);

function effectOf(stage: Stage, flash: ArenaFlash): Effect | undefined {
  const [at, from] = [stage.spots.get(flash.unit), stage.spots.get(flash.link?.from ?? -1)];
  return at && { at, from, size: stage.camera.tokenRadius, color: styleOfFlash(stage, flash).color, seed: flash.event };
}

function isSlash(stage: Stage, flash: ArenaFlash): boolean {
  return flash.link?.kind === 'slash' && !NEVER_SLASHING.has(styleOfFlash(stage, flash).icon);
}

function paintImpact(context: Context, stage: Stage, flash: ArenaFlash, effect: Effect): void {
  const play = (look: Drawn, scale: number, color = effect.color) =>
    playLook(context, stage, look, flash, { ...effect, size: effect.size * scale, color });
  const { kind, amount, cue } = flash;
  if (kind === 'damage' || (kind === 'health' && amount < 0)) {
    if (amount === 0) return;
    play(elementOf(styleOfFlash(stage, flash).icon) ?? 'Burst', 0.9);
    if (flash.isCritical) play('Burst', 1.7, named('gold'));
  } else if (kind === 'heal' || kind === 'health') {
    if (amount > 0) play('Sparkle', 1, named('springgreen'));
  } else if (kind === 'absorb') play('Ring', 0.8, named('skyblue'));
  else if (kind === 'applied') play('Ring', 0.7);
  else if (kind === 'arrival') for (const look of ['Ring', 'Sparkle'] as const) play(look, 1.1);
  else if (kind === 'death')
    for (const look of ['Ring', 'Burst'] as const) play(look, 1.5, teamColorOf(stage, flash.unit));
  else if (kind === 'cue' && cue && cue.look !== 'Text') play(cue.look, Math.min(cue.size, LARGEST_CUE));
}

function drawsItsOwnLink({ cue }: ArenaFlash): boolean {
  return cue?.look === 'Lightning' || cue?.look === 'Beam' || cue?.look === 'Slash';
}

/** One link for all that passed between two units in a tick: a cue's if there is one, or else a blow's. */
function linked(flashes: readonly ArenaFlash[]): Set<ArenaFlash> {
  const rank = (flash: ArenaFlash) => (flash.cue ? 2 : flash.kind === 'damage' ? 1 : 0);
  const best = new Map<string, ArenaFlash>();
  for (const flash of flashes) {
    if (!flash.link || (flash.cue && !drawsItsOwnLink(flash))) continue;
    const key = `${flash.tick} ${flash.link.from} ${flash.unit}`;
    const rival = best.get(key);
    if (!rival || rank(flash) > rank(rival)) best.set(key, flash);
  }
  return new Set([...best.values()].filter(({ cue }) => !cue));
}

function latestOf({ frame }: Stage): ArenaFlash[] {
  return frame.flashes.filter(({ kind }) => kind !== 'lastingCue').slice(-MOST_DRAWN);
}

/** These go under the tokens that they join. */
export function paintLinks(context: Context, stage: Stage): void {
  for (const flash of linked(latestOf(stage))) {
    const effect = effectOf(stage, flash);
    if (!effect?.from || isSlash(stage, flash)) continue;
    const look = styleOfFlash(stage, flash).icon === Zap ? 'Lightning' : 'Beam';
    const isHeavy = flash.kind === 'damage' && flash.by !== 'Attack';
    playLook(context, stage, look, flash, isHeavy ? effect : { ...effect, size: effect.size * 0.55 });
  }
}

export function paintImpacts(context: Context, stage: Stage): void {
  const flashes = latestOf(stage);
  const links = linked(flashes);
  for (const flash of flashes) {
    const effect = effectOf(stage, flash);
    if (!effect) continue;
    if (links.has(flash) && isSlash(stage, flash)) playLook(context, stage, 'Slash', flash, effect);
    if (!stage.crowded || flash.kind === 'death' || flash.cue) paintImpact(context, stage, flash, effect);
  }
}

export function paintLastingCues(context: Context, stage: Stage): void {
  for (const flash of stage.frame.flashes.filter(({ kind }) => kind === 'lastingCue').slice(-MOST_DRAWN)) {
    const { cue, unit, source, link } = flash;
    const effect = effectOf(stage, flash);
    if (!effect || !cue || cue.look === 'Text') continue;
    const from = source === unit ? undefined : stage.spots.get(link?.from ?? source ?? -1);
    const size = radiusOf(stage, unit) * Math.min(cue.size, LARGEST_CUE);
    holdLook(context, stage, cue.look, { ...effect, from, size });
  }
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
  const effect = { from, at, color, size: stage.camera.tokenRadius * 0.85, seed: tether.to };
  if (tether.pulls) paintRope(context, stage, from, at, color);
  else holdLook(context, stage, icon === Zap ? 'Lightning' : 'Beam', effect);
}
