/** The address's fragment: what to open, and the view of it. */
import type { Aggregation, RunOptions } from '#engine';
import { withoutSentenceEnd, yamlWithoutSentenceEnd } from './sentence-end.js';

export const AGGREGATIONS: readonly Aggregation[] = ['Standard', 'Summed', 'Sequential'];
export const MOST_LEVEL = 999;

const SOURCE_KINDS = ['p', 'src', 'sample', 'lesson', 'draft', 'folder'] as const;

/** What is chosen beside the text. */
export type RunChoices = Pick<RunOptions, 'scenario' | 'seed' | 'level' | 'aggregation'> & {
  /** Overrides, as `formatOverrides` writes them. */
  readonly set?: string;
};

export interface Link {
  readonly source: { readonly kind: (typeof SOURCE_KINDS)[number]; readonly value: string } | null;
  readonly options: RunChoices;
  /** Opens paused at this second. */
  readonly time: number | undefined;
  readonly select?: string;
  /** Opens straight into play, as this unit. If it is empty, the engine picks one. */
  readonly play?: string;
  readonly embed?: true;
  /** Opens the course's dictionary, searched for this. */
  readonly dictionary?: string;
  /** The port of a game to attach to. */
  readonly attach?: number;
}

type Field = readonly [name: string, value: string];

export function parseLink(fragment: string): Link {
  const fields = new Map(parseFields(fragment));
  const kind = SOURCE_KINDS.find((name) => fields.has(name));
  return {
    source: kind ? { kind, value: fields.get(kind) ?? '' } : null,
    options: {
      scenario: fields.get('scenario'),
      seed: wholeNumber(fields.get('seed'), 0, Number.MAX_SAFE_INTEGER),
      level: wholeNumber(fields.get('level'), 1, MOST_LEVEL),
      aggregation: AGGREGATIONS.find((name) => name === fields.get('aggregation')),
      set: fields.get('p')?.startsWith('1.') ? asWritten(fields.get('set')) : fields.get('set'),
    },
    time: /^(\d+(\.\d*)?|\.\d+)s?$/.test(fields.get('t') ?? '') ? parseFloat(fields.get('t') ?? '') : undefined,
    select: fields.get('select'),
    play: fields.get('play'),
    embed: fields.get('embed') === '1' || undefined,
    dictionary: fields.get('dictionary'),
    // What a link carries is a stranger's, and has no business with the reader's game.
    attach: kind === 'p' || kind === 'src' ? undefined : portIn(fields.get('attach')),
  };
}

/** Nothing checked the numbers that a link of format 1 sets, and brackets say that they are meant. */
function asWritten(overrides: string | undefined): string | undefined {
  return overrides?.replace(/=(-?\d+(?:\.\d+)?)(?=;|$)/g, '=($1)');
}

/** What to open and run, which is all that the address keeps up with. */
export function formatLink({ source, options, attach }: Pick<Link, 'source' | 'options' | 'attach'>): string {
  return formatView({ source, options, attach, time: undefined });
}

/** The view comes last, so a link that loses its end is plainly cut short, or loses no more than its view. */
export function formatView({ source, options, time, select, play, embed, dictionary, attach }: Link): string {
  const { scenario, seed, level, aggregation, set } = options;
  const run = { scenario, seed, level, aggregation, set } satisfies Record<keyof typeof options, unknown>;
  const view = { ...run, select, t: time, play, embed: embed && 1, dictionary, attach };
  const fields = Object.entries({ ...(source && { [source.kind]: source.value }), ...view }).flatMap(
    ([name, value]): Field[] => (value === undefined ? [] : [[name, String(value)]]),
  );
  const last = fields.at(-1);
  // A last value that looks like the end of a sentence is kept from being the last.
  const guard = last && tidied(last)[1] !== last[1] ? '&' : '';
  return `#${fields.map(([name, value]) => `${name}=${encode(value)}`).join('&')}${guard}`;
}

export const portIn = (text: string | undefined) => wholeNumber(text, 1, 65_535);

export function wholeNumber(text: string | undefined, least: number, most: number): number | undefined {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  return value >= least && value <= most ? value : undefined;
}

/** Unlike `URLSearchParams`, this leaves `+` alone: in YAML it is a sum. */
function parseFields(fragment: string): Field[] {
  let text = fragment.replace(/^#/, '');
  // Some chat apps encode the whole fragment, and do so again when it is passed on.
  for (let times = 0; times < 3 && /^\w+%(25)*3d/i.test(text); times++) text = decodeLeniently(text);
  const fields = text.split(/&(?:amp;)?/).map((part): Field => {
    const [name = '', ...value] = part.split('=');
    return [name, decodeLeniently(value.join('='))];
  });
  return fields.map((field, index) => (index === fields.length - 1 ? tidied(field) : field));
}

function tidied([name, value]: Field): Field {
  return [name, name === 'src' ? yamlWithoutSentenceEnd(value) : withoutSentenceEnd(value)];
}

/** Also escapes what would end a link early in Markdown. */
function encode(value: string): string {
  return encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD')).replace(
    /[()*!']/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}

/** A link built by hand may hold a bare `%`, as in `50% * $ATK`. Bytes that are not UTF-8 become U+FFFD. */
function decodeLeniently(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = escapes.split('%').slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
  });
}
