/** The engine takes a tab on any blank line, and before any comment. The `yaml` package refuses some, so they are hidden. */
import { CST, type Scalar } from 'yaml';

const IDLE_MARGIN = /(?<=^|\n)( *)\t[ \t]*(?=(#)|\r?\n|$)/g;
const BLANK_WITH_TAB = /^( *)\t[ \t]*\r?$/;

/** Of the same length and structure: such a margin becomes more line breaks, or more of the comment. */
export function withoutIdleTabs(text: string): string {
  return text.replace(IDLE_MARGIN, (margin, spaces: string, comment?: string) =>
    comment ? spaces.padEnd(margin.length, '#') : '\n'.repeat(margin.length),
  );
}

/** What a scalar that was read from `withoutIdleTabs(text)` says in `text` itself. */
export function textWithTabs({ srcToken: token }: Scalar, text: string): string | undefined {
  if (!CST.isScalar(token)) return undefined;
  const start = token.type === 'block-scalar' ? text.indexOf('\n', token.offset) + 1 : token.offset;
  const written = text.slice(start, start + token.source.length);
  const source = token.type === 'block-scalar' ? withoutTabsInIndent(written) : written;
  return CST.resolveAsScalar({ ...token, source }, false, () => undefined).value;
}

/** Past a block's indentation, a tab is text. */
function withoutTabsInIndent(block: string): string {
  const lines = block.split('\n');
  const first = lines.findIndex((line) => line.trim() !== '');
  const indent = lines[first]?.search(/[^ ]/) ?? Infinity;
  const isIdle = (line: string, at: number) => {
    const spaces = BLANK_WITH_TAB.exec(line)?.[1]?.length ?? indent;
    return spaces < indent || (at < first && spaces > indent);
  };
  return lines.map((line, at) => (isIdle(line, at) ? '' : line)).join('\n');
}
