// Measures the engine against its targets. Machines differ and drift, so each figure is a ratio within this one run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const ROUNDS = 7;
const UNITS = 10_000;
const build = join(import.meta.dirname, '../../build');

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
const native = (program, ...args) => output(join(build, 'native', program), ...args);

function workload(name, units) {
  const path = join(build, `bench/${name}-${units}.yaml`);
  mkdirSync(join(build, 'bench'), { recursive: true });
  writeFileSync(path, output(process.execPath, join(import.meta.dirname, `${name}.mjs`), units));
  return path;
}

const churn = workload('churn', UNITS);
const bigChurn = workload('churn', 10 * UNITS);
const [smallBrawl, brawl, bigBrawl] = [10, UNITS, 10 * UNITS].map((units) => workload('brawl', units));

// Each program fails unless its workload's expectations hold: a time means nothing if the work was not done.
function measure() {
  const bench = ['bench', churn, '--json'];
  const round = {
    floor: { runMs: parseFloat(native('floor', UNITS)) },
    native: JSON.parse(native('gaslab', ...bench)),
    wasm: JSON.parse(output(process.execPath, join(build, 'wasm/bin/gaslab.js'), ...bench)),
    rewind: JSON.parse(native('rewind', smallBrawl)),
  };
  if (round.native.hash !== round.wasm.hash) throw new Error('Native and WebAssembly ended in different states.');
  for (const [name, path] of Object.entries({ churn, bigChurn, brawl, bigBrawl })) {
    round[name] = JSON.parse(native('footprint', path));
  }
  return round;
}

const rounds = Array.from({ length: ROUNDS }, measure);
const median = (runner, key = 'runMs') => rounds.map((round) => round[runner][key]).sort((a, b) => a - b)[ROUNDS >> 1];

function printRow(label, figure, target, detail = '') {
  console.log(label.padEnd(44) + figure.padStart(8) + `  at most ${target}`.padEnd(16) + detail);
}

function printRatio(label, a, b, target, unit = 'ms') {
  printRow(label, `${(a / b).toFixed(1)}x`, `${target}x`, `${a.toFixed(1)} / ${b.toFixed(1)} ${unit}`);
}

console.log(`\nMedians of ${ROUNDS} rounds on ${cpus()[0].model}\n`);
printRatio('Churn / its floor', median('native'), median('floor'), 15);
printRatio('Churn, WebAssembly / native', median('wasm'), median('native'), 2);
printRatio('Churn, traced / untraced', median('native', 'tracedRunMs'), median('native'), 3);
printRow('Churn, bytes a unit', (median('churn', 'bytes') / UNITS).toFixed(0), 1536);
printRow('Churn, allocations in its last 900 ticks', `${median('churn', 'warmAllocations')}`, 0);
printRatio('Churn, 100,000 / 10,000 units', median('bigChurn'), median('churn'), 15);
printRatio('Brawl, 100,000 / 10,000 units', median('bigBrawl'), median('brawl'), 15);
printRatio(
  'Brawl of 10, snapshot and restore / tick',
  median('rewind', 'rewindUs'),
  median('rewind', 'tickUs'),
  20,
  'µs',
);
