/** What can have a card, and which of those a place is in. */
import type { CardKind, Definition, Place } from '#engine';

export type Subject = Definition & { readonly kind: CardKind };

/** In the order that they are offered. */
export const KINDS = ['ability', 'preset', 'effect'] as const;

export const keyOf = ({ kind, name }: { kind: string | undefined; name: string }) => `${kind ?? ''} ${name}`;

export function subjectsIn(definitions: readonly Definition[]): Subject[] {
  return KINDS.flatMap((kind) => definitions.filter((each): each is Subject => each.kind === kind));
}

/** An ability's own effects count as the ability. A skill file's ability reaches over the presets in that file. */
export function subjectAt(subjects: readonly Subject[], { file, line }: Place): Subject | undefined {
  const around = subjects.filter(({ place }) => place?.file === file && place.line <= line && line <= place.endLine);
  const latestOf = (kind: CardKind) => around.findLast((each) => each.kind === kind);
  return latestOf('preset') ?? latestOf('ability') ?? latestOf('effect');
}
