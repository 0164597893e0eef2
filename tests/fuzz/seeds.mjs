// Writes each target's first inputs, and a dictionary, from the cases, the samples and the reference.
// Usage: seeds.mjs FOLDER
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Document, isScalar, parse, visit } from 'yaml';

const folder = process.argv[2];
const textsOf = (...patterns) =>
  globSync(patterns)
    .sort()
    .map((path) => readFileSync(path, 'utf8'));
const wordsOf = (text) => text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];

/** The definitions of these sections are kept only where something names them. */
const PRUNED = ['Effects', 'Abilities', 'Presets', 'Projectiles', 'Areas', 'Calculations', 'Actions'];

/** A case file is too slow to load thousands of times, so each scenario becomes a project of just what it needs. */
function projectFor(file, scenario) {
  const kept = Object.entries(file).filter(([section]) => !PRUNED.includes(section) && section !== 'Lesson');
  const project = { ...Object.fromEntries(kept), Scenarios: { S: scenario } };
  for (let grew = true; grew;) {
    const named = new Set(wordsOf(JSON.stringify(project)));
    const wanted = PRUNED.flatMap((section) =>
      Object.keys(file[section] ?? {})
        .filter((name) => named.has(name) && !(name in (project[section] ?? {})))
        .map((name) => [section, name]),
    );
    for (const [section, name] of wanted) (project[section] ??= {})[name] = file[section][name];
    grew = wanted.length > 0;
  }
  // A line for each field, as the mutations move lines.
  return new Document(project, { aliasDuplicateObjects: false }).toString({ lineWidth: 0 });
}

const read = (text) => parse(text, { merge: true, maxAliasCount: -1, logLevel: 'silent' }) ?? {};
const projectsIn = (file) => Object.values(file.Scenarios ?? {}).map((scenario) => projectFor(file, scenario));

function expressionsIn(file) {
  const found = [];
  visit(new Document(file), (_, node) => {
    if (isScalar(node) && /^[^\n]*[$(][^\n]*$/.test(node.value)) found.push(node.value);
  });
  return found.map((text) => text.replace(/\$[a-z]\w*/g, '$hero').replace(/(?<=\w\()[A-Z]\w+(?=\))/g, 'Burn'));
}

function write(target, inputs) {
  const seeds = `${folder}/${target}/seeds`;
  rmSync(seeds, { recursive: true, force: true });
  mkdirSync(seeds, { recursive: true });
  [...new Set(inputs)].forEach((input, index) => writeFileSync(`${seeds}/${index}`, input));
}

const samples = textsOf('samples/{starters,spellbook,heroes}/*.yaml');
const files = [...textsOf('tests/cases/*.yaml'), ...samples].map(read);
const projects = files.flatMap(projectsIn);
const slips = textsOf('tests/diagnostics/*.txt').flatMap((text) => text.split('\n\n'));
const inTwoFiles = projects.map((text) => text.replace(/^(?=Effects:|Abilities:)/m, '\fother.yaml\n'));

write('loader', [...samples, ...slips, ...inTwoFiles]);
write('expression', files.flatMap(expressionsIn));
write('run', projects);
write('log', []);
write('save', []);

const quoted = readFileSync('docs/reference.md', 'utf8').match(/`[^`\n]+`/g);
const words = new Set(quoted.join(' ').match(/\$?[A-Za-z][\w.]*/g));
const punctuation = [
  ': ',
  '- ',
  '&a ',
  '*a',
  '<<: ',
  '${L:',
  '---\\x0a',
  '\\xef\\xbc\\x9a',
  '\\xff\\xfe',
  '\\xcc\\x81',
];
writeFileSync(`${folder}/words.dict`, [...words, ...punctuation].map((word) => `"${word}"\n`).join(''));
