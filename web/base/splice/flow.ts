/** Writes values as YAML, in the style that the samples use. */

/** What a person typed: written bare wherever YAML allows, even if it looks like a number or a flag. */
export class Typed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Scalar = string | number | boolean | null | Typed;
export type Value = Scalar | readonly Value[] | Fields;
export interface Fields {
  readonly [key: string]: Value | undefined;
}

const NEEDS_QUOTES = /^$|^[\s,[\]{}#&*!|>'"%@`?:]|^-(?:\s|$)|^---|^\.\.\.|[\s:]$|:\s|\s#|\p{C}|^(?:~|null|<<)$/iu;
const NEEDS_QUOTES_IN_FLOW = /[,[\]{}:?]/;
const NOT_TEXT = /^(?:true|false|[-+]?\.inf|\.nan|0o[0-7]+|0x[\da-f]+|[-+]?(?:\.\d+|\d+\.?\d*)(?:e[-+]?\d+)?)$/i;
const LONGEST_FLOW = 80;

export function isScalar(value: Value): value is Scalar {
  return typeof value !== 'object' || value === null || value instanceof Typed;
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function textOf(value: Scalar): string {
  return value instanceof Typed ? value.text : String(value);
}

/** A list's items have no key. */
export function pairsOf(value: readonly Value[] | Fields): (readonly [key: string | null, value: Value])[] {
  if (isList(value)) return value.map((item) => [null, item]);
  return Object.entries(value).flatMap(([key, field]) => (field === undefined ? [] : [[key, field] as const]));
}

export function scalar(value: Scalar, inFlow: boolean): string {
  if (typeof value !== 'string' && !(value instanceof Typed)) return String(value);
  const text = textOf(value);
  const misread = NEEDS_QUOTES.test(text) || (inFlow && NEEDS_QUOTES_IN_FLOW.test(text));
  return misread || (typeof value === 'string' && NOT_TEXT.test(text)) ? JSON.stringify(text) : text;
}

export function keyText(key: string, inFlow: boolean): string {
  return scalar(new Typed(key), inFlow);
}

/** On one line. */
export function flow(value: Value): string {
  if (isScalar(value)) return scalar(value, true);
  const entries = pairsOf(value).map(([key, item]) => (key === null ? '' : `${keyText(key, true)}: `) + flow(item));
  return isList(value) ? `[${entries.join(', ')}]` : `{${entries.join(', ')}}`;
}

const keptOnOneLine = new WeakSet<object>();

/** Asks for `{ }`, `[ ]` or quotes, however long it is and whatever it holds. */
export function oneLine(value: Value): Value {
  const marked = typeof value === 'string' && value.includes('\n') ? new Typed(value) : value;
  if (typeof marked === 'object' && marked !== null) keptOnOneLine.add(marked);
  return marked;
}

const keptInLines = new WeakSet<object>();

/** Asks for a line for each field, for a map that will grow. */
export function inLines(fields: Fields): Fields {
  keptInLines.add(fields);
  return fields;
}

export function isInLines(value: Value): boolean {
  return !isScalar(value) && keptInLines.has(value);
}

/** Lists of maps get lines of their own, and so does whatever holds one, or an empty list that may become one. */
function wantsLines(value: Value, isField = false): boolean {
  if (isScalar(value)) return textOf(value).includes('\n');
  if (keptInLines.has(value)) return true;
  const items = pairsOf(value).map(([, item]) => item);
  if (isList(value) && items.length === 0) return isField;
  if (isList(value) && !items.every(isScalar)) return true;
  return flow(value).length > LONGEST_FLOW || items.some((item) => wantsLines(item, true));
}

export function indented(lines: readonly string[], width: number): string[] {
  return lines.map((line) => (line === '' ? '' : ' '.repeat(width) + line));
}

/** An entry of a block collection, whose value is made of these entries. */
export function nest(key: string | null, lines: readonly string[]): string[] {
  if (key !== null) return [`${keyText(key, false)}:`, ...indented(lines, 2)];
  return [`- ${lines[0] ?? ''}`, ...indented(lines.slice(1), 2)];
}

/** An entry of a block collection. With `open`, a collection gets lines of its own even if it would fit on one. */
export function block(key: string | null, value: Value, open = false): string[] {
  const head = key === null ? '-' : `${keyText(key, false)}:`;
  if (isScalar(value)) {
    const text = textOf(value);
    const lines = text.replace(/\n$/, '').split('\n');
    const isLiteral =
      text.includes('\n') &&
      !(value instanceof Typed && keptOnOneLine.has(value)) &&
      /^\S/.test(text) &&
      !/\s\n?$/.test(lines.join('\n'));
    if (!isLiteral || lines.some((line) => /[^\P{C}\t]/u.test(line))) return [`${head} ${scalar(value, false)}`];
    return [`${head} ${text.endsWith('\n') ? '|' : '|-'}`, ...indented(lines, 2)];
  }
  const pairs = pairsOf(value);
  // An action reads best as `- Damage: {…}`.
  const isAction = key === null && !isList(value) && pairs.length === 1 && /^\p{L}/u.test(pairs[0]?.[0] ?? '');
  const fits = keptOnOneLine.has(value) || !(open || isAction || wantsLines(value));
  if (pairs.length === 0 || fits) return [`${head} ${flow(value)}`];
  return nest(
    key,
    pairs.flatMap(([name, item]) => block(name, item)),
  );
}
