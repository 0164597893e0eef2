/** Between the text of an input and the value that it stands for. */
import { stepped } from './stepping.js';
import { entriesOf, resolved } from './find.js';
import { Typed, type Value } from './flow.js';
import { inlineOf } from './piece.js';
import { parse, type Node } from './tree.js';

export function textFor(text: string, node: Node | undefined): string {
  if (!node || node.kind === 'nothing') return '';
  return node.kind === 'scalar' ? node.text : inlineOf(text, { ...node, anchor: undefined });
}

/** With its aliases and merges spelt out. */
export function valueOf(written: Node): Value {
  const node = resolved(written);
  if (node.kind === 'list') return node.entries.map(({ value }) => valueOf(value));
  if (node.kind !== 'map') return node.kind === 'nothing' ? null : new Typed(node.text);
  return Object.fromEntries(entriesOf(node).map(({ key, value }) => [key?.text ?? '', valueOf(value)]));
}

export const opensCollection = (typed: string) => /^\s*[[{]/.test(typed);

/** A list or map if it is a whole one, and otherwise just what was typed. */
export function readTyped(typed: string): Value {
  const tree = opensCollection(typed) ? parse(typed) : undefined;
  const root = tree && !tree.broken ? tree.documents[0]?.value : undefined;
  return root ? valueOf(root) : new Typed(typed.trim());
}

export const canNudge = (text: string) => /^-?\.?\d/.test(text);

/** Moves the number that a text starts with, in the same steps as the text editor does. */
export function nudged(text: string, steps: number): string {
  return text.replace(/^-?\d*\.?\d+/, (digits) => stepped(digits, steps));
}
