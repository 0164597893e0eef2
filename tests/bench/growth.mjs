// Measures how time and memory grow when a project is made ten times as large, in each way that it can be.
// Usage: growth.mjs [WAY...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const build = join(import.meta.dirname, '../../build');
const folder = join(build, 'bench/growth');

const each = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const lines = (count, make) => each(count, make).join('\n');
const commas = (count, make) => each(count, make).join(', ');
const scenario = (fields = '', units = 'a: {}, b: {}') => `\nScenarios:\n  S: {Units: {${units}}, ${fields}}\n`;
const acting = (actions, fields = '') => scenario(`${fields}Script: [{Actions: [${actions}]}]`);
const repeated = (count, action) => `{Repeat: {Count: ${count}, Actions: [${action}]}}`;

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
  'characters in a line': [300_000, (n) => `Description: ${'火'.repeat(n)}${scenario()}`],
  'files with a misspelt name': [
    1_000,
    (n) => each(n, (i) => skill(i).replace('ApplyEffect: Burn', 'ApplyEffect: Bern')),
    'is refused',
  ],
  'misspelt names': [1_000, (n) => `Effects:\n${lines(n, (i) => `  Effect${i}: {Extends: Efect${i}}`)}`, 'is refused'],
};

/** The quickest of three, as the machine only ever adds time. */
function measure(project, isRefused) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const names = [project].flat().map((text, i) => (writeFileSync(join(folder, `S${i}.yaml`), text), `S${i}.yaml`));
  const rounds = each(3, () => JSON.parse(execFileSync(join(build, 'native/growth'), names, { cwd: folder })));
  if (rounds[0].passed === isRefused) throw new Error(`The project in ${folder} did not end as it should.`);
  return rounds.sort((a, b) => a.ms - b.ms)[0];
}

const growth = (small, large, unit) =>
  `${(large / small).toFixed(1)}x`.padStart(8) + ` (${small.toFixed(1)} to ${large.toFixed(1)} ${unit})`.padEnd(26);

console.log(`\n${'Ten times as many'.padEnd(36)}${'Time'.padEnd(34)}Peak heap`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  const [size, make, refusal] = WAYS[name];
  const [small, large] = [size, 10 * size].map((count) => measure(make(count), refusal !== undefined));
  console.log(
    `${size} ${name}`.padEnd(32) +
      growth(small.ms, large.ms, 'ms') +
      growth(small.bytes / 2 ** 20, large.bytes / 2 ** 20, 'MiB'),
  );
}
