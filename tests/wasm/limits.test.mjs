// Each limit of the native command, at it and just past it, under a cap on memory and on processor time.
// Those of Lua and of a single step's depth are in tests/unit, and those of links and zips in tests/web.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { repository } from './support.mjs';

const CAPS = 'ulimit -v 2500000; ulimit -t 60';

/** `project` is one file's text, or texts by name. */
function capped(project, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'gaslab-limits-'));
  try {
    mkdirSync(join(folder, 'p'));
    const files = typeof project === 'string' ? { 'main.yaml': project } : project;
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'p', name), text);
    const call = [`${CAPS}; exec "$0" "$@"`, join(repository, 'build/native/gaslab'), ...args, 'p'];
    const { status, stderr } = spawnSync('bash', ['-c', ...call], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return { status, stderr };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const each = (count, make, separator = ', ') => Array.from({ length: count }, (_, i) => make(i)).join(separator);
const lasting = (duration) => `Effects: {E: {Duration: "${duration}"}}`;
const scenario = (fields, rules = '') => `Rules: {Prelude: false${rules}}\nScenarios: {S: {${fields}}}`;
const acting = (actions) => scenario(`Duration: 0, Units: {a: {}}, Script: [{Actions: [${actions}]}]`);

/** Its name, the command, the most that is allowed, a project of that size, and what is said of one more. */
const EDGES = [
  ['bytes', 'check', 64 << 20, (n) => ({ 'main.yaml': '', 'a.lua': '-'.repeat(n) }), /at most 64 MB/],
  ['nesting', 'check', 128, (n) => `Tags: ${'['.repeat(n - 2)}A${']'.repeat(n - 2)}`, /128/],
  ['aliased values', 'check', 2_000_000, aliased, /Aliases add more than 2000000/],
  ['Extends', 'check', 64, (n) => `Effects: {E0: {}, ${each(n, (i) => `E${i + 1}: {Extends: E${i}}`)}}`, /64/],
  ['brackets', 'check', 64, (n) => lasting(`${'('.repeat(n)}1${')'.repeat(n)}`), /64/],
  ['additions', 'check', 249, (n) => lasting(`1${' + 1'.repeat(n)}`), /500/],
  ['parameters', 'check', 16, (n) => `Calculations: {C: {Parameters: [${each(n, (i) => `P${i}`)}], Formula: 1}}`, /16/],
  ['parts of a tag', 'check', 32, (n) => `Tags: [${each(n, () => 'A', '.')}]`, /32/],
  [
    'attributes',
    'check',
    2_000,
    (n) => `Rules: {Prelude: false}\nAttributeSets: {S: {${each(n, (i) => `A${i}: 1`)}}}`,
    /2000/,
  ],
  [
    'modifiers',
    'check',
    1_000,
    (n) => `Effects: {E: {Modifiers: [${each(n, () => '{Attribute: HP, Magnitude: 1}')}]}}`,
    /1000/,
  ],
  ['open loops', 'check', 64, (n) => acting(`${each(n, () => '{LoopStart: 1}')}, ${each(n, () => 'LoopEnd')}`), /64/],
  ['TickRate', 'check', 10_000, (n) => `Rules: {TickRate: ${n}}`, /10000/],
  ['units', 'test', 1_000_000, (n) => scenario(`Duration: 0, Units: {a: {Count: ${n - 1}}, b: {}}`), /1000000/],
  ['ticks', 'test', 5_184_000, ticking, /at most 5184000 ticks.*--no-limits/],
  [
    'effects on a unit',
    'test',
    5_000,
    (n) => acting(`{ApplyEffect: {Effect: {Duration: 1}, Target: $SELF, Stacks: ${n}}}`),
    /holds 5000/,
  ],
];

function aliased(count) {
  const lists = each(Math.floor(count / 1_000), () => '*thousand');
  return `Effects: {E: {AssetTags: [&thousand [${each(999, () => 'A')}], &one B, ${lists}${', *one'.repeat(count % 1_000)}]}}`;
}

function ticking(count) {
  return scenario(`Duration: ${count}, Units: {a: {}}`, ', TickRate: 1');
}

/** Their edges are not sharp, so each is tried within a tenth below, and far above. */
const SLOPES = [
  ['steps in a tick', (n) => acting(`{Repeat: {Count: ${n}, Actions: []}}`), 190_000, /steps without waiting/],
  [
    'projectiles',
    (n) =>
      'Projectiles: {P: {MoveSpeed: 0.001}}\n' +
      scenario(
        `Duration: ${Math.ceil(n / 10_000) - 1}, Units: {a: {}, b: {}}, Script: [{Every: 1, Actions: [{Repeat: {Count: 10000, Actions: [{CreateProjectile: P}]}}]}]`,
        ', TickRate: 1',
      ),
    100_000,
    /alive at once/,
  ],
];

const doubling = (levels, first, next) => [first, each(levels, (i) => next(i + 1, i), '\n')].join('\n');

/** A few lines that would stand for billions. */
const BOMBS = [
  [
    'effects',
    `Abilities: {A: {MainActions: [&some [${each(300, () => '{ApplyEffect: {Effect: {}}}')}], ${each(1_000, () => '*some')}]}}`,
    /too large/,
  ],
  ['aliases', doubling(40, 'Tags:\n  - &a0 [A, B]', (i, last) => `  - &a${i} [*a${last}, *a${last}]`), /Aliases add/],
  [
    'calculations',
    doubling(40, 'Calculations:\n  C0: {Formula: $LEVEL}', (i, last) => `  C${i}: {Formula: C${last}() + C${last}()}`),
    /too large/,
  ],
  [
    'Extends',
    `Abilities:\n  A: {MainActions: [${each(5_000, () => '{Wait: 1}')}]}\n${each(5_000, (i) => `  B${i}: {Extends: A}`, '\n')}`,
    /too large/,
  ],
];

function assertRefused({ status, stderr }, words) {
  assert.equal(status, 1, stderr.slice(0, 500));
  assert.match(stderr.split('\n').find((line) => line.includes(': error: ')) ?? stderr, words);
}

function assertAllowed({ status, stderr }) {
  assert.equal(status, 0, stderr.slice(0, 500));
}

describe('limits, under a cap', () => {
  for (const [name, command, most, make, words] of EDGES) {
    it(`${name}: allows ${most}, and refuses one more`, () => {
      assertAllowed(capped(make(most), command));
      assertRefused(capped(make(most + 1), command), words);
    });
  }

  for (const [name, make, allowed, words] of SLOPES) {
    it(`${name}: allows ${allowed}, and refuses ten times that`, () => {
      assertAllowed(capped(make(allowed), 'test'));
      assertRefused(capped(make(allowed * 10), 'test'), words);
    });
  }

  for (const [name, project, words] of BOMBS) {
    it(`refuses a bomb of ${name}`, () => assertRefused(capped(project, 'check'), words));
  }

  it('stops a trace at 20 million events, and lets the same run go on without one', () => {
    const project = scenario(
      'Duration: 300, Units: {a: {}}, Script: [{Every: 1, Actions: [{Repeat: {Count: 50000, Actions: [{Wait: 0}, {Wait: 0}]}}]}]',
    );
    assertRefused(capped(project, 'bench'), /after 20000000 events.*--no-limits/);
    assertAllowed(capped(project, 'test'));
  });

  it('refuses a batch that is too long, and lifts that limit for --no-limits', () => {
    assertRefused(capped(ticking(5_184_001), 'simulate', '--runs', '1'), /at most 5184000 ticks/);
    for (const command of ['run', 'test']) assertAllowed(capped(ticking(5_184_001), command, '--no-limits'));
  });
});
