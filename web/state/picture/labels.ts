/** Lays out every label of a picture. Each gets a room of its own, the most important first, or else is left out. */
import type { ArenaCast, ArenaEffect, ArenaFlash, ArenaUnit, ArenaZone, AttributeState } from '#engine';
import { groupBy } from '../../base/group-by.js';
import { clamp } from '../../base/math.js';
import { lastPart } from '../../base/text/format.js';
import { distance, type Point } from '../../ui/gestures.js';
import { numberOf, numbersOf } from './numbers.js';
import { Rooms, type Room, type Size } from './rooms.js';
import { nameOf } from './roster.js';
import { ageOf, flashesOf, gridStep, mainCastOf, radiusOf, spotOf, type Stage } from './stage.js';

export interface Words {
  readonly text: string;
  /** Of its font. */
  readonly size: number;
}

type Content =
  | { kind: 'bars'; unit: ArenaUnit; bars: readonly AttributeState[] }
  | { kind: 'icons'; groups: readonly (readonly ArenaEffect[])[] }
  | ({ kind: 'name'; unit: ArenaUnit } & Words)
  | ({ kind: 'cast'; unit: ArenaUnit; cast: ArenaCast } & Words)
  | ({ kind: 'flash'; flash: ArenaFlash } & Words)
  | ({ kind: 'zone'; zone: ArenaZone } & Words)
  | ({ kind: 'ruler' } & Words);

export type Label = Readonly<Content> & Room;
/** The width of bold text. */
export type Measure = (words: Words) => number;

/** A unit, and how far its labels reach so far. */
interface Plate {
  readonly unit: ArenaUnit;
  readonly at: Point;
  readonly radius: number;
  top: number;
  bottom: number;
}

const MOST_BARS = 3;
const MOST_ICONS = 5;
const MOST_CUES = 2;
const MOST_NUMBERS_IN_A_CROWD = 16;
const LONGEST_TEXT = 20;
/** A canvas that is lower, such as a card's, has no names. */
const LEAST_HEIGHT_FOR_NAMES = 200;
const MOST_UNITS_OF_A_STUDY = 3;
const MOST_IN_A_HUDDLE = 2;
export const BAR_HEIGHT = { health: 0.42, other: 0.26 };

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

class Layout {
  readonly labels: Label[] = [];
  readonly #stage: Stage;
  readonly #measure: Measure;
  readonly #rooms: Rooms;
  readonly #size: number;

  constructor(stage: Stage, measure: Measure) {
    this.#stage = stage;
    this.#measure = measure;
    this.#rooms = new Rooms(stage.camera);
    this.#size = textSizeOf(stage);
  }

  #sizeOf(words: Words): Size {
    return { width: this.#measure(words) + 4, height: words.size + 2 };
  }

  #add(content: Content, size: Size, places: readonly Point[]): Room | undefined {
    const room = this.#rooms.take(size, places);
    if (room) this.labels.push({ ...content, ...room });
    return room;
  }

  /** On the side that it prefers, or else on the other, or else beside the token. */
  #stack(plate: Plate, side: 'top' | 'bottom', content: Content, size: Size): void {
    const { at, radius } = plate;
    const above = { x: at.x, y: plate.top - size.height / 2 - 1 };
    const below = { x: at.x, y: plate.bottom + size.height / 2 + 1 };
    const [first, second] = side === 'top' ? [above, below] : [below, above];
    const nudged = [0.4, -0.4].map((way) => ({ x: at.x + way * radius, y: first.y }));
    const beside = [1, -1].map((way) => ({ x: at.x + way * (radius * 1.6 + size.width / 2), y: at.y }));
    // In a crowd, a label that had moved would seem to be another unit's.
    const mayMove = !this.#stage.crowded || plate.unit.unit === this.#stage.selectedUnit;
    const room = this.#add(content, size, mayMove ? [first, ...nudged, second, ...beside] : [first]);
    if (room?.y === above.y) plate.top -= size.height + 1;
    if (room?.y === below.y) plate.bottom += size.height + 1;
  }

  addBars(plate: Plate): void {
    const { unit, radius } = plate;
    const isWorthShowing = ({ current, max }: AttributeState, index: number) =>
      this.#stage.crowded ? index === 0 && current !== max : index === 0 || current !== max;
    const bars = unit.bars.filter(isWorthShowing).slice(0, MOST_BARS);
    if (!unit.alive || bars.length === 0) return;
    const height = this.#size * (BAR_HEIGHT.health + (bars.length - 1) * BAR_HEIGHT.other) + 2;
    this.#stack(plate, 'top', { kind: 'bars', unit, bars }, { width: radius * 2.1 + 3, height });
  }

  /** No words go over a token, though its neighbour's bars may. */
  reserveToken({ unit, at, radius }: Plate): void {
    if (unit.alive) this.#rooms.reserve({ ...at, width: radius * 2, height: radius * 2 });
  }

  addName(plate: Plate): void {
    const words = { text: shortened(nameOf(this.#stage.roster, plate.unit.unit)), size: this.#size };
    this.#stack(plate, 'bottom', { kind: 'name', unit: plate.unit, ...words }, this.#sizeOf(words));
  }

  /** The cast that is under way, or else one that has just been made. */
  addCast(plate: Plate): void {
    const { unit } = plate;
    const isNamed = (name: string) =>
      name !== 'Attack' && (isStudy(this.#stage) || !unit.casts.some((it) => it.name === name && it.isAttack));
    const cast = mainCastOf(unit.casts.filter(({ name }) => isNamed(name)));
    const flash = flashesOf(this.#stage, unit.unit).findLast(({ kind, text }) => kind === 'cast' && isNamed(text));
    const words = { text: shortened(lastPart(cast?.name ?? flash?.text ?? '')), size: this.#size - 1 };
    const { width, height } = this.#sizeOf(words);
    if (cast)
      this.#stack(plate, 'bottom', { kind: 'cast', unit, cast, ...words }, { width: width + 8, height: height + 3 });
    else if (flash) this.#stack(plate, 'bottom', { kind: 'flash', flash, ...words }, { width, height: height + 3 });
  }

  addIcons(plate: Plate): void {
    const { statuses, effects } = plate.unit;
    const groups = [...groupBy([...statuses, ...effects], ({ name }) => name).values()].slice(0, MOST_ICONS);
    const height = this.#size + 4;
    if (groups.length > 0)
      this.#stack(plate, 'top', { kind: 'icons', groups }, { width: height * groups.length, height });
  }

  /** The newest is lowest, and pushes the older ones up. A column that is in the way of something goes aside. */
  addNumbers({ unit, at, radius, top }: Plate): void {
    const stage = this.#stage;
    let floor = top;
    const mayPile = !stage.crowded || unit.unit === stage.selectedUnit;
    for (const flash of numbersOf(flashesOf(stage, unit.unit), stage.words).slice(0, mayPile ? undefined : 1)) {
      const weight = flash.kind === 'absorb' ? 0.9 : clamp(0.8 + Math.log10(1 + Math.abs(flash.amount)) * 0.28, 1, 1.6);
      const words = {
        text: shortened(numberOf(flash, stage.words)),
        size: Math.round(this.#size * weight * (flash.isCritical ? 1.35 : 1)),
      };
      const size = this.#sizeOf(words);
      const rise = stage.calm ? 0 : (1 - (1 - ageOf(stage, flash.tick)) ** 2) * this.#size * 1.4;
      const y = Math.min(top - rise, floor) - size.height / 2 - 0.5;
      const aside = radius * 1.3 + 4 + size.width / 2;
      const sides = [y - top + at.y, y, at.y + size.height].flatMap((level) =>
        [1, -1].map((way) => ({ x: at.x + way * aside, y: level })),
      );
      const room = this.#add({ kind: 'flash', flash, ...words }, size, [{ x: at.x, y }, ...(mayPile ? sides : [])]);
      if (room?.y === y) floor = y - size.height / 2;
    }
  }

  addCues(plate: Plate): void {
    const cues = flashesOf(this.#stage, plate.unit.unit).filter(({ cue }) => cue?.hasText);
    for (const flash of [...new Map(cues.map((cue) => [cue.text, cue])).values()].slice(-MOST_CUES)) {
      const words = { text: shortened(flash.text.slice(flash.text.lastIndexOf('/') + 1)), size: this.#size };
      this.#stack(plate, 'bottom', { kind: 'flash', flash, ...words }, this.#sizeOf(words));
    }
  }

  addZone(zone: ArenaZone): void {
    const { camera } = this.#stage;
    const { x, y } = camera.toCanvas(zone.shape);
    const reach = (zone.shape.kind === 'circle' ? zone.shape.radius * camera.scale : 0) + this.#size;
    const words = { text: shortened(lastPart(zone.name)), size: this.#size - 1 };
    const places = [y - reach, y + reach].map((level) => ({ x, y: level })).filter((it) => isInView(this.#stage, it));
    this.#add({ kind: 'zone', zone, ...words }, this.#sizeOf(words), places);
  }

  addRuler(metres: (amount: number) => string): void {
    const { scale, width } = this.#stage.camera;
    const step = gridStep(scale);
    const words = { text: metres(Number(step.toPrecision(3))), size: 10 };
    this.#add({ kind: 'ruler', ...words }, { width: step * scale, height: 16 }, [
      { x: width - 48 - (step * scale) / 2, y: 12 },
    ]);
  }
}

/** Among so few units there is room to name the dead, and attacks. */
function isStudy({ frame }: Stage): boolean {
  return frame.units.length <= MOST_UNITS_OF_A_STUDY;
}

/** In a knot of units, nobody could tell whose a name was. */
function isWorthNaming(stage: Stage, { unit, at, radius }: Plate): boolean {
  if (isStudy(stage) || unit.unit === stage.selectedUnit) return true;
  const neighbours = stage.frame.units.filter((it) => it.alive && distance(spotOf(stage, it), at) < radius * 3.4);
  return unit.alive && neighbours.length <= MOST_IN_A_HUDDLE;
}

function isInView({ camera }: Stage, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
}

export function textSizeOf({ camera }: Stage): number {
  return Math.round(clamp(6 + camera.tokenRadius * 0.32, 9, 14));
}

/** The selected unit's first, and then those of the living. */
function platesOf(stage: Stage): Plate[] {
  const rank = ({ unit }: Plate) => (unit.unit === stage.selectedUnit ? 0 : unit.alive ? 1 : 2);
  return stage.frame.units
    .map((unit) => {
      const [at, radius] = [spotOf(stage, unit), radiusOf(stage, unit.unit)];
      return { unit, at, radius, top: at.y - radius * 1.45, bottom: at.y + radius * 1.4 };
    })
    .filter(({ at }) => isInView(stage, at))
    .sort((a, b) => rank(a) - rank(b));
}

export function layOutLabels(stage: Stage, measure: Measure): Label[] {
  const { crowded, roster, selectedUnit, camera, frame } = stage;
  const layout = new Layout(stage, measure);
  const plates = platesOf(stage);
  const detailed = plates.filter(({ unit }) => !crowded || unit.unit === selectedUnit);
  const leading = detailed.filter(({ unit }) => unit.unit === selectedUnit || roster.unit(unit.unit)?.owner === null);
  const struck = new Set(frame.flashes.slice(-MOST_NUMBERS_IN_A_CROWD).map(({ unit }) => unit));
  const isRoomy = camera.height >= LEAST_HEIGHT_FOR_NAMES;
  for (const plate of plates) layout.addBars(plate);
  for (const plate of detailed) layout.reserveToken(plate);
  for (const plate of leading) if (isRoomy && isWorthNaming(stage, plate)) layout.addName(plate);
  for (const plate of detailed) layout.addIcons(plate);
  for (const plate of leading) layout.addCast(plate);
  for (const plate of plates) if (!crowded || struck.has(plate.unit.unit)) layout.addNumbers(plate);
  for (const plate of detailed) layout.addCues(plate);
  for (const zone of crowded ? [] : frame.zones) if (zone.kind === 'area') layout.addZone(zone);
  if (isRoomy && stage.ruler) layout.addRuler(stage.ruler);
  return layout.labels;
}
