// Measures how time and memory grow when a project is made ten times as large, in each way that it can be.
// Usage: growth.mjs [WAY...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { millisecondsFor, printRatio } from './targets.mjs';

const build = join(import.meta.dirname, '../../build');
const folder = join(build, 'bench/growth');

const each = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const lines = (count, make) => each(count, make).join('\n');
const commas = (count, make) => each(count, make).join(', ');
const scenario = (fields = '', units = 'a: {}, b: {}') => `\nScenarios:\n  S: {Units: {${units}}, ${fields}}\n`;
const acting = (actions, fields = '') => scenario(`${fields}Script: [{Actions: [${actions}]}]`);
const repeated = (count, action) => `{Repeat: {Count: ${count}, Actions: [${action}]}}`;

const army = (count, team, x) => `{Preset: Soldier, Team: ${team}, Count: ${count}, Position: [${x}, $INDEX]}`;

const skill = (i) => `Cost: {MANA: 10}
AssetTags: [Skill.S${i}]
DataTable: {Power: [10, 20, ${i}]}
MainActions: [WaitCastPoint, {Damage: $Power + 50% * $MATK}, {ApplyEffect: Burn}]
Modifiers: {Burn: {Duration: 3, Period: 1, OnPeriod: [{Damage: 5}]}}
`;

/** Each has a size that is already large, and makes a project of any size: one text, or a list of them. */
const WAYS = {
  'skill files': [1_000, (n) => each(n, skill)],
  'effects in a file': [
    3_000,
    (n) => `Effects:\n${lines(n, (i) => `  E${i}: {Duration: ${i + 1}, GrantedTags: T.T${i}}`)}${scenario()}`,
  ],
  'actions in a list': [3_000, (n) => acting(commas(n, () => '{Damage: 0.001}'))],
  variables: [
    1_000,
    (n) => acting(commas(n, (i) => `{SetVariable: {Name: V${i}, Value: ${i > 0 ? `$V${i - 1}` : 0} + 1}}`)),
  ],
  'table entries': [
    1_000,
    (n) => `DataTable: {${commas(n, (i) => `K${i}: ${i}`)}}\nMainActions: [${commas(n, (i) => `{Heal: $K${i}}`)}]`,
  ],
  scenarios: [1_000, (n) => `Scenarios:\n${lines(n, (i) => `  S${i}: {Units: {a: {}, b: {}}}`)}`],
  'named units': [
    1_000,
    (n) =>
      scenario(
        `Expect: [${commas(n, (i) => `{That: $u${i}x.HP > 0}`)}]`,
        commas(n, (i) => `u${i}x: {}`),
      ),
  ],
  'units that fight': [
    1_000,
    (n) =>
      scenario(
        'Script: [{Every: 1, Actions: [{FindSkillTarget: {Team: $ALL, Circle: 1000000}}, {Damage: {Target: $SKILL_TARGET, Amount: 1}}]}]',
        `u: {Count: ${n}}`,
      ),
  ],
  commands: [3_000, (n) => scenario(`Script: [${commas(n, (i) => `{At: ${i % 10}, Actions: [{Damage: 0.001}]}`)}]`)],
  seconds: [3_000, (n) => scenario(`Duration: ${n}, Script: [{Every: 0.1, Actions: [{Damage: 1}, {Heal: 1}]}]`)],
  'effects on a unit': [
    490,
    (n) => acting(repeated(n, '{ApplyEffect: {Effect: {Duration: 5, AddAttributes: {ATK: 1}}}}')),
  ],
  'projectiles in flight': [
    1_000,
    (n) => `Projectiles: {P: {MoveSpeed: 1}}${acting(repeated(n, '{CreateProjectile: P}'))}`,
  ],
  'seconds of summoning': [
    180,
    (n) => `Effects: {Rally: {Duration: Infinite, Aura: {Radius: 5, Effect: {AddAttributes: {ARMOR: 1}}}}}
Presets: {Imp: {Effects: [Rally]}}${scenario(`Duration: ${n}, Script: [{Every: 1, Actions: [{Summon: {Preset: Imp, Lifetime: 10}}]}]`)}`,
  ],
  'independent stacks a tick': [
    10,
    (n) => `Effects: {Bleed: {Duration: 5, Stacking: {ExpirationPolicy: Independent}, AddAttributes: {ATK: 1}}}
${scenario(`Script: [{Apply: Bleed, Every: 1f, Stacks: ${n}}]`, 'a: {}')}`,
  ],
  'soldiers a side that walk': [
    100,
    (n) => `Abilities: {Hit: {Range: 2, Cooldown: 1, MainActions: [Damage: 100]}}
Presets: {Soldier: {Abilities: [Hit], Rotation: [Hit]}}${scenario('Duration: 2', `a: ${army(n, 'Blue', 0)}, b: ${army(n, 'Red', 100)}`)}`,
  ],
  'formulas in a chain': [
    190,
    (n) => `AttributeSets:\n  Chain:\n    F0: 1\n${lines(n, (i) => `    F${i + 1}: {Formula: $F${i} + 1}`)}
${scenario(`Script: [{Every: 1, Apply: {AddAttributes: {F0: 1}}}], Expect: [{That: $a.F${n} > ${n + 1}}]`)}`,
  ],
  'skill files under gaslab test': [200, (n) => each(n, skill), 'is tested'],
  'characters in a line': [300_000, (n) => `Description: ${'火'.repeat(n)}${scenario()}`],
  'files with a misspelt name': [
    1_000,
    (n) => each(n, (i) => skill(i).replace('ApplyEffect: Burn', 'ApplyEffect: Bern')),
    'is refused',
  ],
  'misspelt names': [1_000, (n) => `Effects:\n${lines(n, (i) => `  Effect${i}: {Extends: Efect${i}}`)}`, 'is refused'],
};

/** Returns a function that measures it once. */
function prepare(project, ending, place) {
  mkdirSync(place, { recursive: true });
  const names = [project].flat().map((text, i) => (writeFileSync(join(place, `S${i}.yaml`), text), `S${i}.yaml`));
  const run = (program, args) => execFileSync(join(build, 'native', program), args, { cwd: place });
  if (ending === 'is tested') return () => ({ ms: millisecondsFor(() => run('gaslab', ['test', '.'])) });
  return () => {
    const round = JSON.parse(run('growth', names));
    if (round.passed === (ending === 'is refused'))
      throw new Error(`The project in ${place} did not end as it should.`);
    return round;
  };
}

const quickest = (rounds) => rounds.sort((a, b) => a.ms - b.ms)[0];

console.log('\nTen times as many / as many\n');
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  const [size, make, ending] = WAYS[name];
  rmSync(folder, { recursive: true, force: true });
  const measures = [size, 10 * size].map((count) => prepare(make(count), ending, join(folder, `${count}`)));
  // In turns, and the quickest of each, as the machine only ever adds time.
  const rounds = each(5, () => measures.map((measure) => measure()));
  const [small, large] = [0, 1].map((at) => quickest(rounds.map((round) => round[at])));
  printRatio(`${size} ${name}: time`, large.ms, small.ms, 13);
  if (small.bytes) printRatio('  peak heap', large.bytes / 2 ** 20, small.bytes / 2 ** 20, 13, 'MiB');
}
