/** Where knobs stand in the text: which one was clicked, where one has gone after an edit, and the line around it. */
import type { Knob, Place, Position } from '#engine';
import { groupBy } from '../../../base/group-by.js';
import { textsOf, type Revision } from '../../../base/project/change.js';
import { linesIn } from '../../../base/project/lines-in.js';
import { isYaml } from '../../../base/project/names.js';
import { difference } from '../../../base/splice/splice.js';
import { offsetsIn, placeAt } from '../../../base/splice/text-edits.js';

export type Placed = Knob & { readonly place: Place };

export const isPlaced = (knob: Knob): knob is Placed => knob.place !== null;

/** The one at that position, or else the next in its line, as a cell may start with a quote or a bracket. */
export function knobAt(knobs: readonly Knob[], { file, line, column }: Position): Placed | undefined {
  return knobs
    .filter(isPlaced)
    .filter(({ place }) => place.file === file && place.line === line && place.endColumn > column)
    .sort((a, b) => a.place.column - b.place.column)[0];
}

/** A text, and the knobs that were found in it. */
export interface Survey {
  readonly files: Revision;
  readonly knobs: readonly Knob[];
}

/**
 * A name counts the actions and the numbers before it, so an edit may give it to another number. This goes by the text
 * instead, and gives nothing if the edit touched the number itself.
 */
export function followed(knob: Knob, before: Survey, after: Survey): Knob | undefined {
  if (!isPlaced(knob)) return undefined;
  const line = linesIn(before.files)(knob.place).join('');
  const [was = [], now = []] = [before, after].map((survey) => twinsIn(survey, knob.place, line));
  return was.length === now.length ? now[was.indexOf(knob)] : shifted(knob.place, before, after);
}

/** Those at that column of any such line. */
function twinsIn({ files, knobs }: Survey, { file, column }: Place, line: string): Knob[] {
  const lineAt = linesIn(files);
  return knobs.filter(
    ({ place }) => place?.file === file && place.column === column && lineAt(place).join('') === line,
  );
}

/** For a number whose own line was edited. */
function shifted(place: Place, before: Survey, after: Survey): Knob | undefined {
  const [old = '', text = ''] = [before, after].map(({ files }) => textsOf(files).get(place.file));
  const { from, to, insert } = difference(old, text);
  const start = offsetsIn(old)(place.line, place.column);
  if (from <= start && start < to) return undefined;
  const moved = placeAt(place.file, text, start < from ? start : start + insert.length - (to - from));
  const found = knobAt(after.knobs, moved);
  return found?.place.column === moved.column ? found : undefined;
}

/** Numbers that are shown together, each after the text that leads up to it. */
export interface Line {
  readonly owner: string;
  readonly parts: readonly { readonly lead: string; readonly knob: Knob }[];
  readonly rest: string;
}

function writtenLine(knobs: readonly Placed[], line: readonly string[]): Omit<Line, 'owner'> {
  let end = 0;
  const parts = knobs
    .toSorted((a, b) => a.place.column - b.place.column)
    .map((knob) => {
      const lead = line.slice(end, knob.place.column - 1).join('');
      end = knob.place.endColumn - 1;
      return { lead, knob };
    });
  return { parts, rest: line.slice(end).join('') };
}

/** The level and the distance; the text's lines that have numbers, and a table's columns; then the units' many attributes. */
export function linesOf(knobs: readonly Knob[], files: Revision): Line[] {
  const lineAt = linesIn(files);
  const rankOf = ({ place, owner }: Knob) => (place ? 1 : owner ? 2 : 0);
  const keyOf = ({ place, list, name }: Knob) =>
    place && isYaml(place.file) ? `${place.file}:${place.line}` : list || name;
  const groups = groupBy(
    knobs.toSorted((a, b) => rankOf(a) - rankOf(b)),
    keyOf,
  );
  return Array.from(groups, ([key, group]) => {
    const { owner = '', place = null } = group[0] ?? {};
    if (place && isYaml(place.file)) return { owner, ...writtenLine(group.filter(isPlaced), lineAt(place)) };
    const label = `${withoutOwner(key, owner)}: `;
    return { owner, parts: group.map((knob, index) => ({ lead: index === 0 ? label : ' ', knob })), rest: '' };
  });
}

export function withoutOwner(name: string, owner: string): string {
  return name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : name;
}
