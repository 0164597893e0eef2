// Edits one of 700 skill files, through the WebAssembly API as the page does, and times that against the first load.
import { loadEngine } from '../../build/npm/lib/index.js';
import { SCENARIO_FILE, SKILL_FILES } from '../browser/large-project.ts';
import { median, millisecondsFor, printRatio } from './targets.mjs';

const files = [...SKILL_FILES, SCENARIO_FILE];
const [used, middle] = [SKILL_FILES[1], SKILL_FILES[350]];
const engine = await loadEngine();

/** Each gives the files that its nth edit writes. */
const EDITS = {
  'a number': (n) => [{ ...middle, text: middle.text.replace('Duration: 3', `Duration: ${4 + n}`) }],
  'a name': (n) => [{ ...middle, text: middle.text.replaceAll('Chill', `Frost${n}`) }],
  'a name that another file uses': (n) => [
    { ...used, text: `${used.text}Presets: {Adept${n}: {Abilities: [Skill002]}}\n` },
    { ...SCENARIO_FILE, text: SCENARIO_FILE.text.replace('red: {Preset: Mage}', `red: {Preset: Adept${n}}`) },
  ],
  'a tag': (n) => [{ ...middle, text: middle.text.replace('GrantedTags: [State.Burning]', `GrantedTags: [Hot${n}]`) }],
};
const OVERRIDES = [{ name: 'Skill001.Reach[1]', value: 12 }];

function finish(project, overrides) {
  if (!project.info.ok) throw new Error(project.info.diagnostics[0].message.text);
  if (overrides) project.start({ overrides }).dispose();
  project.dispose();
}

function round(edit, overrides) {
  const workspace = engine.workspace();
  const first = millisecondsFor(() => finish(workspace.load(files)));
  const edits = Array.from({ length: 15 }, (_, n) => ({ written: edit(n), deleted: [] }));
  const again = median(edits.map((changes) => millisecondsFor(() => finish(workspace.apply(changes), overrides))));
  workspace.dispose();
  return { first, again };
}

// The first load is timed with the engine's code already optimised, which is the harder test.
round(EDITS['a number'], OVERRIDES);
console.log('\nAt 700 files, a reload / the first load\n');
for (const overrides of [undefined, OVERRIDES]) {
  for (const [name, edit] of Object.entries(EDITS)) {
    const rounds = Array.from({ length: 3 }, () => round(edit, overrides));
    const [again, first] = ['again', 'first'].map((key) => median(rounds.map((each) => each[key])));
    printRatio(`After ${name}${overrides ? ', with --set' : ''}`, again, first, 1 / 50);
  }
}
