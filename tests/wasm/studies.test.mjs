// The studies of `gaslab simulate`: ranking, match-ups and solving across levels, with progress and cancel.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, describe, it } from 'node:test';
import { commands, jsonOf, outputOf, repository } from './support.mjs';

const gaslab = commands.native;
const HEROES = join(repository, 'samples/heroes');
const scratch = mkdtempSync(join(tmpdir(), 'gaslab-studies-'));
after(() => rmSync(scratch, { recursive: true }));

function copyOfTabled() {
  const folder = mkdtempSync(join(scratch, 'tabled-'));
  cpSync(join(import.meta.dirname, 'projects/tabled'), folder, { recursive: true });
  return folder;
}

describe('--rank', () => {
  const RANK = ['simulate', 'closed-form.yaml', '--rank', 'Dealt'];

  it('agrees with the closed form', () => {
    // What a tenth of each adds to the mean.
    const exact = {
      'Hit.Plain#2': 0.05 * 200 * 1.25,
      'hero.MATK': 0.5 * 20 * 1.25,
      'Hit.Big': 160 * 0.25 * 0.2,
      'Hit.Plain#1': 6 * 1.25,
      'Hit.Crit': 160 * 0.025,
      'Hit.Range': 0,
      'Hit.Cooldown': 0,
    };
    const { ranking, untried } = jsonOf(gaslab(...RANK, '--runs', '20000', '--json'));
    assert.deepEqual(
      ranking.map(({ name }) => name),
      Object.keys(exact),
    );
    for (const { name, lower, higher } of ranking) {
      assert.ok(higher.low <= exact[name] && exact[name] <= higher.high, `${name} rises by ${JSON.stringify(higher)}`);
      assert.ok(lower.low <= -exact[name] && -exact[name] <= lower.high, `${name} falls by ${JSON.stringify(lower)}`);
      assert.ok(higher.high - higher.low < 1);
    }
    assert.deepEqual(untried, ['Hit.Charges']);
  });

  it('prints the same on WebAssembly, as a table and as CSV', () => {
    for (const args of [[], ['--csv']]) {
      assert.equal(outputOf(commands.wasm(...RANK, ...args)), outputOf(gaslab(...RANK, ...args)));
    }
    assert.match(outputOf(gaslab(...RANK, '--csv')), /^number,size,factor,measure,before,after,low,high,/);
  });
});

describe('--matchups', () => {
  const MATCHUPS = ['simulate', HEROES, '--matchups', '--runs', '10', '--presets', 'Kestrel,Nightjar'];

  it('gives each cell as its own fight would, at each distance', () => {
    const { matchups } = jsonOf(gaslab(...MATCHUPS, '--sweep', 'distance=2,20', '--json'));
    assert.equal(matchups.length, 4);
    for (const { set, row, scenario, wins, lead, timeToKill } of matchups) {
      const fight = ['--scenario', scenario, '--set', `distance=${set.distance}`];
      const { measures } = jsonOf(gaslab('simulate', HEROES, '--runs', '10', '--json', ...fight));
      const team = row === 'Kestrel' ? 'Blue' : 'Red';
      assert.deepEqual(
        [wins, lead, timeToKill],
        [measures[`${team}.winRate`], measures[`${team}.lead`], measures.timeToKill],
      );
    }
    assert.notEqual(matchups[0].timeToKill.mean, matchups[2].timeToKill.mean);
  });

  it('has a row for each item and pair, alike on WebAssembly', () => {
    const args = [...MATCHUPS, '--wearer', 'Kestrel', '--items', 'IronBoots,DuskCloak', '--pairs', '--csv'];
    const csv = outputOf(gaslab(...args));
    assert.equal(csv.trim().split('\n').length, 1 + 4 * 2);
    assert.match(csv, /\nKestrel\+IronBoots\+DuskCloak,Nightjar,/);
    assert.equal(outputOf(commands.wasm(...args)), csv);
  });
});

describe('--solve with --levels', () => {
  const solve = (folder, ...args) => gaslab('simulate', folder, '--runs', '1', '--levels', '1..3', '--json', ...args);

  it('finds one factor for a column, and writes it as the file writes numbers', () => {
    const folder = copyOfTabled();
    const { solution, points } = jsonOf(
      solve(folder, '--solve', 'Mage.Lance*=0.8..2', '--for', 'Share=15%', '--write'),
    );
    assert.deepEqual(solution, { state: 'found', value: 1.5, mean: 0.15 });
    assert.deepEqual(
      points.map(({ set, measures }) => [set.level, measures.Share.mean]),
      [1, 2, 3].map((level) => [level, 0.15]),
    );
    assert.equal(
      readFileSync(join(folder, 'mage.csv'), 'utf8'),
      'Level;MAX_HP;Lance\n1;500;75\n2;605;90,75\n3;800;120\n',
    );
  });

  it('finds a value for each level of a column', () => {
    const folder = copyOfTabled();
    outputOf(solve(folder, '--solve', 'Mage.Lance=0..300', '--for', 'Share=20%', '--write'));
    assert.equal(
      readFileSync(join(folder, 'mage.csv'), 'utf8'),
      'Level;MAX_HP;Lance\n1;500;100\n2;605;121\n3;800;160\n',
    );
  });

  it('does not flatten a column, or take 50 for 50%', () => {
    const call = (goal) =>
      gaslab('simulate', copyOfTabled(), '--solve', 'Mage.Lance=0..300', '--for', goal, '--level', '2', '--write');
    assert.match(call('Dealt=100').stderr, /would write one over them all/);
    assert.match(call('Blue.winRate=50').stderr, /Write 50%/);
  });

  it('writes nothing unless it has an answer', () => {
    const folder = copyOfTabled();
    const before = readFileSync(join(folder, 'mage.csv'), 'utf8');
    assert.equal(solve(folder, '--solve', 'Mage.Lance=0..130', '--for', 'Share=20%', '--write').status, 1);
    assert.equal(solve(folder, '--solve', 'foe.ARMOR=0..130', '--for', 'Share=5%', '--write').status, 2);
    assert.equal(readFileSync(join(folder, 'mage.csv'), 'utf8'), before);
  });
});

it('shows progress, and after Ctrl+C prints the runs that it has', async () => {
  const args = [
    'simulate',
    join(repository, 'samples/showcase/team-fight'),
    '--runs',
    '1000000',
    '--progress',
    '--json',
  ];
  const child = spawn(join(repository, 'build/native/gaslab'), args);
  const output = text(child.stdout);
  const [progress] = await once(child.stderr, 'data');
  child.kill('SIGINT');
  assert.match(String(progress), /^0%, \d+ runs/);
  assert.deepEqual(await once(child, 'close'), [130, null]);
  const { cancelled, runs, measures } = JSON.parse(await output);
  assert.ok(cancelled && runs > 0 && runs < 1_000_000 && measures.timeToKill.mean > 0);
});
