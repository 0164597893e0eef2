// Measures the engine against its targets. Machines differ and drift, so each figure is a ratio within this one run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { median as middleOf, printRatio, printRow } from './targets.mjs';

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
const [smallBrawl, savedBrawl, brawl, bigBrawl] = [10, 100, UNITS, 10 * UNITS].map((units) => workload('brawl', units));

// Each program fails unless its workload's expectations hold: a time means nothing if the work was not done.
function measure() {
  const bench = ['bench', churn, '--json'];
  const round = {
    floor: { runMs: parseFloat(native('floor', UNITS)) },
    native: JSON.parse(native('gaslab', ...bench)),
    wasm: JSON.parse(output(process.execPath, join(build, 'wasm/bin/gaslab.js'), ...bench)),
    rewind: JSON.parse(native('rewind', smallBrawl)),
    saving: JSON.parse(native('saving', savedBrawl)),
  };
  if (round.native.hash !== round.wasm.hash) throw new Error('Native and WebAssembly ended in different states.');
  for (const [name, path] of Object.entries({ churn, bigChurn, brawl, bigBrawl })) {
    round[name] = JSON.parse(native('footprint', path));
  }
  return round;
}

/** Callgrind's count for two minutes of churn, less that for one, so that loading and setting up cancel out. */
function instructionsForUnitSecond(units = 300) {
  const [path, counts] = [workload('churn', units), join(build, 'bench/callgrind.out')];
  // Its expectation holds at the end of the first minute.
  const text = readFileSync(path, 'utf8').replace('{That:', '{At: 60, That:');
  const count = (seconds) => {
    writeFileSync(path, text.replace('Duration: 60', `Duration: ${seconds}`));
    output(
      'valgrind',
      '-q',
      '--tool=callgrind',
      `--callgrind-out-file=${counts}`,
      join(build, 'native/gaslab'),
      'test',
      path,
    );
    return Number(/^summary: (\d+)/m.exec(readFileSync(counts, 'utf8'))[1]);
  };
  return Math.round((count(120) - count(60)) / (units * 60));
}

const rounds = Array.from({ length: ROUNDS }, measure);
const median = (runner, key = 'runMs') => middleOf(rounds.map((round) => round[runner][key]));

console.log(`\nMedians of ${ROUNDS} rounds on ${cpus()[0].model}\n`);
printRow("Churn, instructions for a unit's second", instructionsForUnitSecond(), 5430);
printRatio('Churn / its floor', median('native'), median('floor'), 15);
printRatio('Churn, WebAssembly / native', median('wasm'), median('native'), 2);
printRatio('Churn, traced / untraced', median('native', 'tracedRunMs'), median('native'), 3);
printRow('Churn, bytes a unit', Math.round(median('churn', 'bytes') / UNITS), 1536);
printRow('Churn, allocations in its last 900 ticks', median('churn', 'warmAllocations'), 0);
printRatio('Churn, 100,000 / 10,000 units', median('bigChurn'), median('churn'), 15);
printRatio('Brawl, 100,000 / 10,000 units', median('bigBrawl'), median('brawl'), 15);
printRatio(
  'Brawl of 10, snapshot and restore / tick',
  median('rewind', 'rewindUs'),
  median('rewind', 'tickUs'),
  20,
  'µs',
);
printRatio('Brawl of 100, save / tick', median('saving', 'saveUs'), median('saving', 'tickUs'), 50, 'µs');
printRow('Brawl of 100, bytes of its largest save', median('saving', 'bytes'), 100_000);
printRatio(
  'Brawl of 100, streamed tick / tick',
  median('saving', 'streamedTickUs'),
  median('saving', 'tickUs'),
  2,
  'µs',
);
printRow('Brawl of 100, bytes streamed a second', median('saving', 'streamedBytesPerSecond'), 10_000);

const { first, last } = JSON.parse(native('endurance'));
console.log('\nTen units come and go each second: the last minute of an hour / the first\n');
printRatio('Ticks', last.ms, first.ms, 1.2);
printRatio('Heap', last.bytes / 1024, first.bytes / 1024, 1.2, 'KiB');
printRatio("A snapshot's time", 1000 * last.snapshotMs, 1000 * first.snapshotMs, 1.2, 'µs');
printRatio("A snapshot's heap", last.snapshotBytes / 1024, first.snapshotBytes / 1024, 1.2, 'KiB');
