/** A link in a sentence often takes the punctuation after it along. These give the last value back without it. */
const STOPS = '.,;:!?…。，、；：！？';
const OPENERS: Readonly<Record<string, string>> = {
  ')': '(',
  ']': '[',
  '}': '{',
  '>': '<',
  '）': '（',
  '】': '【',
  '」': '「',
  '》': '《',
  '”': '“',
};
const LONGEST_ENDING = 8;

export function withoutSentenceEnd(value: string): string {
  return trimmed(value, (_, last) => `${STOPS}"'`.includes(last));
}

/** YAML has closing brackets of its own, and full stops in its prose and in `...`. */
export function yamlWithoutSentenceEnd(yaml: string): string {
  return trimmed(yaml, (line, last) => {
    if (/^\s*#| #|description|^ *\p{L}[^:]* [^:]*$/iu.test(line) || line === '...') return false;
    return '.,。，'.includes(last);
  });
}

function trimmed(value: string, isStop: (lastLine: string, last: string) => boolean): string {
  let text = value;
  for (let count = 0; count < LONGEST_ENDING && text !== ''; count++) {
    const [last, line] = [text.slice(-1), text.slice(text.lastIndexOf('\n') + 1)];
    if (!isStop(line.slice(-200), last) && !closesNothing(']}'.includes(last) ? text : line, last)) break;
    text = text.slice(0, -1);
  }
  return text;
}

function closesNothing(text: string, last: string): boolean {
  const opener = OPENERS[last];
  return opener !== undefined && text.split(last).length > text.split(opener).length;
}
