// Prints the TypeScript types of the engine's records, from the headers' GASLAB_FIELDS and GASLAB_WORDS.
// Usage: declare-records.mjs engine|host
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';

const HEADERS = {
  engine:
    'names diagnostic project event lanes explain state arena network run batch editor upgrade studies table sheet play interpolation unreal mirror',
  host: 'host/views host/listeners host/losses',
};
const IMPORTS = {
  engine: `import type { DefinitionKind } from './project.js';`,
  host: `import type { ArenaTimer, CastPhase, EventKind, Look, Message, Shape, Targeting } from '../records.js';
import type { AbilityId, AttributeId, CueValues, EffectId, InstanceId, Point, TagId, UnitId, WallId } from './values.js';`,
};
/** JavaScript has a `Symbol`, and the other two are nested in C++. */
const RENAMED = { Symbol: 'NamedSymbol', Step: 'SolverStep', State: 'SolverState', Change: 'UpgradeChange' };
const PLAIN = [
  [/^(Number|int|Tick|UnitIndex|EventId|std::u?int\d+_t)$/, 'number'],
  [/^std::string(_view)?$/, 'string'],
  [/^bool$/, 'boolean'],
];

function typeOf(cpp) {
  const [, holder, held] = /^([\w:]+)<(.*)>$/.exec(cpp) ?? [];
  if (holder === 'std::optional' || holder === 'OrNothing') return `(${typeOf(held)} | null)`;
  if (holder === 'std::vector') return `(readonly ${typeOf(held)}[])`;
  if (holder === 'std::variant') return `(${held.split(', ').map(typeOf).join(' | ')})`;
  // A name that is not declared is left for the type checker to find.
  return PLAIN.find(([pattern]) => pattern.test(cpp))?.[1] ?? RENAMED[cpp] ?? cpp;
}

/** That which stands just above `text`'s end. */
function commentAbove(text) {
  const lines = /((?:^ *\/\/\/.*\n)*) *$(?![^])/m.exec(text)[1].match(/(?<=\/\/\/ ).*/g) ?? [];
  const words = lines.map((line) => line.replaceAll('::', '.').replace(/\b(Absent|Nothing)\b/, 'Null'));
  if (words.length < 2) return words.map((line) => `/** ${line} */\n`).join('');
  return `/**\n${words.map((line) => ` * ${line}\n`).join('')} */\n`;
}

function membersOf(body) {
  const members = new Map();
  for (const match of body.matchAll(/^ +([\w:]+(?:<.*>)?) (\w[^;()\n]*);$/gm)) {
    const names = match[2].split(', ').map((each) => /\w+/.exec(each)[0]);
    const comment = commentAbove(body.slice(0, match.index));
    for (const name of names) members.set(name, { type: typeOf(match[1]), comment: name === names[0] ? comment : '' });
  }
  return members;
}

function recordAt(header, { index, 1: indent, 2: list }) {
  const start = header.lastIndexOf(`\n${indent.slice(2)}struct `, index) + 1;
  const members = membersOf(header.slice(start, index));
  const name = typeOf(/struct (\w+)/.exec(header.slice(start))[1]);
  const fields = list.split(/,\s+/).map((field) => ({ field, ...members.get(field) }));
  // As in JSON, a record takes in the fields of a symbol that it has.
  const own = fields.filter(({ type }) => type !== RENAMED.Symbol);
  const lines = own.map(({ field, type, comment }) => `${comment}readonly ${field}${isLeftOut(name, field)}: ${type};`);
  const base = own.length < fields.length ? `extends ${RENAMED.Symbol}` : '';
  return `${commentAbove(header.slice(0, start))}export interface ${name} ${base} {\n${lines.join('\n')}\n}`;
}

/** A caller makes symbols too, and only a local name needs its scope. Few messages have a number to round. */
const isLeftOut = (record, field) => (['NamedSymbol.scope', 'Message.brief'].includes(`${record}.${field}`) ? '?' : '');

function choiceAt(header, { 1: name, 2: words }) {
  const comment = commentAbove(header.slice(0, Math.max(0, header.indexOf(`enum class ${name} `))));
  if (name !== 'EventKind') return `${comment}export type ${name} = ${words.replaceAll(',', ' |')};`;
  return `export const EVENT_KINDS = [${words}] as const;\n\nexport type EventKind = (typeof EVENT_KINDS)[number];`;
}

function declarationsIn(header) {
  const each = (pattern, declare) => [...header.matchAll(pattern)].map((at) => [at.index, declare(header, at)]);
  const alias = (_, at) => `${commentAbove(header.slice(0, at.index))}export type ${at[1]} = ${typeOf(at[2])};`;
  return [
    ...each(/^( +)GASLAB_FIELDS\(([^)]*)\)/gm, recordAt),
    ...each(/^GASLAB_WORDS\((\w+),([^)]*)\)/gm, choiceAt),
    ...each(/^using (YamlPath) = (.*);/gm, alias),
  ]
    .sort(([a], [b]) => a - b)
    .map(([, text]) => text);
}

const part = process.argv[2];
const repository = join(import.meta.dirname, '..');
const read = (name) => readFileSync(join(repository, `engine/include/gaslab/${name}.h`), 'utf8');
const text = [
  `/** The engine's records. \`./dev format\` writes this file, from the headers' lists of fields. */\n${IMPORTS[part]}`,
  ...HEADERS[part].split(' ').map(read).flatMap(declarationsIn),
].join('\n\n');
process.stdout.write(await format(text, { ...(await resolveConfig(import.meta.filename)), parser: 'typescript' }));
