/** A lesson's text as paragraphs of spans. It is a stranger's text: nothing in it becomes markup or an address. */
export type Span =
  | { readonly kind: 'plain' | 'code' | 'strong'; readonly text: string }
  | { readonly kind: 'pointer'; readonly text: string; readonly target: string };

const MARKED = /`([^`]+)`|\*\*([^*]+)\*\*|\[([^[\]]+)\](?:\(([^()]+)\))?/g;
/** Chinese has no spaces between words, so a line break beside it is not one. */
const BREAK_IN_CHINESE = /(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])/g;

export function parseProse(text: string): Span[][] {
  const lines = text.split('\n').map((line) => line.trim());
  const paragraphs = lines
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .filter(Boolean);
  return paragraphs.map((paragraph) => spansOf(paragraph.replace(BREAK_IN_CHINESE, '').replaceAll('\n', ' ')));
}

function spansOf(paragraph: string): Span[] {
  const spans: Span[] = [];
  let read = 0;
  for (const { 0: whole, 1: code, 2: strong, 3: label, 4: target, index } of paragraph.matchAll(MARKED)) {
    spans.push({ kind: 'plain', text: paragraph.slice(read, index) });
    if (code) spans.push({ kind: 'code', text: code });
    if (strong) spans.push({ kind: 'strong', text: strong });
    if (label) spans.push({ kind: 'pointer', text: label, target: target ?? label });
    read = index + whole.length;
  }
  spans.push({ kind: 'plain', text: paragraph.slice(read) });
  return spans.filter(({ text }) => text !== '');
}

export function targetsIn(text: string): string[] {
  return parseProse(text).flatMap((spans) => spans.flatMap((span) => (span.kind === 'pointer' ? span.target : [])));
}
