/** An ability's `Timeline` as tracks of marks and clips, in frames. */
import type { FieldSchema, RecordSchema } from '#engine';
import { Typed, type Value } from '../../../base/splice/flow.js';
import { decimal } from '../../../base/text/format.js';
import { clamp } from '../../../base/math.js';
import { freshRecord } from '../fresh.js';
import { fieldNamed, type Language } from '../language.js';
import { Written } from '../record.js';
import { inTurn, type Edit, type Slot } from '../slot.js';

/** In frames from the start of the cast. A mark's two ends are the same. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Clip extends Span {
  readonly written: Written;
  readonly isMark: boolean;
  /** A time of it is an expression, so only a run knows where it falls. */
  readonly isComputed: boolean;
  /** Those that overlap go on different rows of their track. */
  readonly row: number;
}

export interface Track {
  readonly slot: Slot;
  readonly kind: FieldSchema;
  readonly list: Slot;
  readonly clips: readonly Clip[];
}

export type Grip = 'whole' | 'from' | 'to';

const SECONDS_IN: Record<string, number | undefined> = { '': 1, s: 1, ms: 0.001 };
const TIME = /^(\d+(?:\.\d+)?)(f|s|ms|)$/;

/** Undefined for an expression. */
export function framesIn(text: string, tickRate: number): number | undefined {
  const [, number, unit = ''] = TIME.exec(text) ?? [];
  if (number === undefined) return undefined;
  return Math.round(Number(decimal(Number(number) * (unit === 'f' ? 1 : (SECONDS_IN[unit] ?? 1) * tickRate))));
}

/** In the unit that `old` has, where that is exact, and otherwise in frames. */
export function timeLike(old: string, frames: number, tickRate: number): Typed {
  const [, number = '0', unit = 'f'] = TIME.exec(old) ?? [];
  const isExact = unit !== 'f' && number !== '0' && (frames * 1000) % tickRate === 0;
  return new Typed(isExact ? decimal(frames / tickRate / (SECONDS_IN[unit] ?? 1)) + unit : `${frames}f`);
}

/** The record that each item of a list field is. */
export function itemRecord(language: Language, field: FieldSchema | undefined): RecordSchema {
  const item = field?.shape.kind === 'list' ? field.shape.parts[0] : undefined;
  return language.record(item?.kind === 'record' ? item.record : '');
}

function clipsIn(language: Language, list: Slot, record: RecordSchema, tickRate: number): Clip[] {
  const clips: Clip[] = [];
  for (const item of list.items) {
    const written = new Written(language, record, item);
    const frames = (slot: Slot | undefined) => (slot?.isGiven ? framesIn(slot.text, tickRate) : 0);
    const at = written.slotNamed('At');
    const ends = [frames(at ?? written.slotNamed('From')), frames(at ?? written.slotNamed('To'))];
    const [from = 0, to = at ? from : from + tickRate / 4] = ends;
    const taken = clips.filter((it) => it.from === from || (it.from < to && from < it.to)).map(({ row }) => row);
    let row = 0;
    while (taken.includes(row)) row++;
    clips.push({ written, isMark: at !== undefined, isComputed: ends.includes(undefined), from, to, row });
  }
  return clips;
}

export function tracksOf(language: Language, timeline: Written, tickRate: number): Track[] {
  const record = itemRecord(language, fieldNamed(timeline.schema, 'Tracks'));
  return (timeline.slotNamed('Tracks')?.items ?? []).flatMap((slot) => {
    const written = new Written(language, record, slot);
    return record.fields.flatMap((kind) => {
      if (!written.has(kind.name)) return [];
      const list = written.slotOf(kind);
      return [{ slot, kind, list, clips: clipsIn(language, list, itemRecord(language, kind), tickRate) }];
    });
  });
}

/** Moved by whole frames, staying between 0 and `last`; a clip keeps at least one frame. */
export function shifted({ from, to }: Span, grip: Grip, frames: number, last: number): Span {
  const end = Math.max(last, to);
  if (grip === 'from') return { from: clamp(from + frames, 0, Math.max(0, to - 1)), to };
  if (grip === 'to') return { from, to: clamp(to + frames, from + 1, Math.max(end, from + 1)) };
  const by = clamp(frames, -from, end - to);
  return { from: from + by, to: to + by };
}

/** Writes only the times that differ, in the units that `like` has. */
export function retime(clip: Clip, { from, to }: Span, tickRate: number, like: Clip = clip): Edit {
  const write = (name: string, frames: number, old: number) => {
    const time = timeLike(like.written.slotNamed(name)?.text ?? '', frames, tickRate);
    return (frames !== old && clip.written.slotNamed(name)?.set(time)) || inTurn();
  };
  return inTurn(write('At', from, clip.from), write('From', from, clip.from), write('To', to, clip.to));
}

export function freshClip(language: Language, kind: FieldSchema, { from, to }: Span): Value {
  const record = itemRecord(language, kind);
  return freshRecord(
    language,
    record,
    fieldNamed(record, 'At') ? { At: `${from}f` } : { From: `${from}f`, To: `${to}f` },
  );
}
