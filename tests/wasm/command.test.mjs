// The command's exit statuses and output, which must be the same natively and on WebAssembly.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { commands, jsonOf, manifest, outputOf } from './support.mjs';

const lastLine = (text) => text.trimEnd().split('\n').at(-1);

const WRONG_CALLS = [
  [],
  ['dance'],
  ['check'],
  ['test'],
  ['run', 'duel.yaml', '--frobnicate'],
  ['run', 'duel.yaml', '--seed', 'many'],
  ['run', 'duel.yaml', '--scenario', 'Nowhere'],
  ['explain', 'duel.yaml', '--at', '1'],
  ['explain', 'duel.yaml', '--at', 'soon', 'mage.ATK'],
  ['run', 'duel.zip'],
  ['explain', 'duel.yaml', '--at', '1', 'nobody.ATK'],
  ['explain', 'duel.yaml', '--at', '1', 'mage.LUCK'],
];

function describeCheck(gaslab) {
  it('passes a sound project with nothing on standard error', () => {
    const { status, stderr } = gaslab('check', 'duel.yaml');
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  });

  it('shows an error with its place, its line and a caret', () => {
    const { status, stderr } = gaslab('check', 'unknown-effect.yaml');
    const [heading, source, caret] = stderr.split('\n');
    assert.equal(status, 1);
    assert.match(heading, /^unknown-effect\.yaml:4:22: error: .*Missing/);
    assert.match(source, /- ApplyEffect: Missing$/);
    assert.equal(caret.indexOf('^'), source.indexOf('Missing'));
  });

  it('prints a warning and still succeeds', () => {
    const { status, stderr } = gaslab('check', 'warning.yaml');
    assert.equal(status, 0);
    assert.match(stderr, /^warning\.yaml:2:\d+: warning: /);
  });

  it('names a path that is not there', () => {
    const { status, stderr } = gaslab('check', 'absent.yaml');
    assert.ok(status === 1 || status === 2, `status ${status}`);
    assert.match(stderr, /absent\.yaml/);
  });
}

function describeRun(gaslab) {
  const run = (...args) => jsonOf(gaslab('run', ...args, '--json'));

  it('prints the log and the final state', () => {
    const text = outputOf(gaslab('run', 'duel.yaml'));
    assert.match(text, /Bolt/);
    assert.match(text, /HP\D+920/);
  });

  it('prints the first scenario as JSON', () => {
    const { format, scenario, seed, tickRate, hash, units } = run('duel.yaml');
    assert.deepEqual({ format, scenario, seed, tickRate }, { format: 1, scenario: 'Duel', seed: 1, tickRate: 60 });
    assert.match(hash, /^[0-9a-f]{16,}$/);
    assert.equal(units.dummy.alive, true);
    assert.deepEqual(units.dummy.tags, []);
    assert.deepEqual(units.dummy.attributes.HP, { base: 920, current: 920 });
  });

  it('gives an event its line and an earlier cause', () => {
    const { events } = run('duel.yaml');
    const { id, cause, tick, unit, file, line } = events.find((event) => event.kind === 'Damage');
    assert.deepEqual({ tick, unit, file, line }, { tick: 30, unit: 'dummy', file: 'duel.yaml', line: 10 });
    assert.ok(events.some((event) => event.id === cause && cause < id));
  });

  it('reads a folder at any depth, and prints exact decimals', () => {
    assert.match(outputOf(gaslab('run', 'folder', '--json')), /"HP": ?\{"base": ?999\.7, ?"current": ?999\.7\}/);
  });

  it('sets the level of abilities', () => {
    assert.equal(run('duel.yaml', '--level', '3').units.dummy.attributes.HP.current, 840);
  });

  it('runs a lone skill on the training ground', () => {
    assert.equal(run('Zap.yaml', '--level', '2').units.dummy1.attributes.HP.current, 99_980);
  });

  it('runs an ability on its training ground although there are scenarios', () => {
    const { scenario, units } = run('too-soon.yaml', '--scenario', 'Bolt');
    assert.deepEqual([scenario, units.dummy1.attributes.HP.current], ['Bolt', 99_990]);
  });

  it('repeats a seed exactly, and rolls differently on another', () => {
    const roll = (seed) => run('duel.yaml', '--scenario', 'Dice', '--seed', seed);
    const first = roll('7');
    assert.equal(first.seed, 7);
    assert.deepEqual(roll('7'), first);
    assert.notDeepEqual(roll('8').units, first.units);
  });

  it('leaves cues out when asked', () => {
    const cues = (...args) => run('duel.yaml', ...args).events.filter((event) => event.kind === 'Cue').length;
    assert.deepEqual([cues(), cues('--no-cues')], [1, 0]);
  });

  it('fails on a load error, with nothing on standard output', () => {
    const { status, stdout, stderr } = gaslab('run', 'unknown-effect.yaml', '--json');
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, /unknown-effect\.yaml:4:22: error: /);
  });

  it('fails on a run error, at its line', () => {
    const { status, stderr } = gaslab('run', 'run-error.yaml');
    assert.equal(status, 1);
    assert.match(stderr, /run-error\.yaml:6:\d+: error: /);
  });
}

function describeTest(gaslab) {
  it('counts the scenarios of every project', () => {
    assert.equal(lastLine(outputOf(gaslab('test', 'duel.yaml', 'folder'))), '3 passed, 0 failed');
  });

  it('shows both values of a wrong expectation', () => {
    const { status, stdout, stderr } = gaslab('test', 'wrong-expectation.yaml');
    assert.equal(status, 1);
    assert.equal(lastLine(stdout), '1 passed, 1 failed');
    for (const part of [/wrong-expectation\.yaml:9/, /\b1000\b/, /\b777\b/]) assert.match(stdout + stderr, part);
  });

  it('notes a cast that failed before a wrong expectation', () => {
    assert.match(gaslab('test', 'too-soon.yaml').stdout, /too-soon\.yaml:\d+: note: At 1\.00 s, mage cannot cast Bolt/);
  });

  it('counts a project that does not load as a failure, and goes on', () => {
    const { status, stdout } = gaslab('test', 'unknown-effect.yaml', 'duel.yaml');
    assert.equal(status, 1);
    assert.equal(lastLine(stdout), '2 passed, 1 failed');
  });
}

function describeExplain(gaslab) {
  it('explains the end by default, and takes a name as an expectation writes it', () => {
    const { tick, current } = jsonOf(gaslab('explain', 'duel.yaml', '$dummy.HP', '--json'));
    assert.deepEqual([tick, current], [jsonOf(gaslab('run', 'duel.yaml', '--json')).lastTick, 920]);
  });

  it('names the effect behind a value', () => {
    const text = outputOf(gaslab('explain', 'duel.yaml', '--at', '1.5', 'mage.ATK'));
    for (const part of [/Might/, /\b100\b/, /\b150\b/]) assert.match(text, part);
  });

  it('answers for the time asked, as JSON', () => {
    const valueAt = (time) => jsonOf(gaslab('explain', 'duel.yaml', '--at', time, 'mage.ATK', '--json')).current;
    assert.deepEqual(['59f', '1', '3'].map(valueAt), [100, 150, 100]);
  });

  it('recaps the life of a unit that is named alone', () => {
    assert.match(outputOf(gaslab('explain', 'duel.yaml', 'dummy')), /mage +Bolt +×1 +80\.00 +100\.0%/);
    const { death, lines } = jsonOf(gaslab('explain', 'duel.yaml', 'mage', '--json'));
    assert.deepEqual(
      [death, lines.map(({ kind, name, reason }) => [kind, name, reason])],
      [null, [['failed', 'Bolt', 'FailCooldown']]],
    );
  });
}

function describeCalls(gaslab) {
  it("has the package's version", () => {
    assert.ok(outputOf(gaslab('--version')).includes(manifest.version));
  });

  it('times a scenario, and ends where a run does', () => {
    const { loadMs, runMs, tracedRunMs, hash } = jsonOf(gaslab('bench', 'duel.yaml', '--json'));
    assert.ok([loadMs, runMs, tracedRunMs].every((ms) => Number.isFinite(ms) && ms >= 0));
    assert.equal(hash, jsonOf(gaslab('run', 'duel.yaml', '--json')).hash);
  });

  for (const args of WRONG_CALLS) {
    it(`exits 2 on \`${['gaslab', ...args].join(' ')}\`, and says why`, () => {
      const { status, stderr } = gaslab(...args);
      assert.equal(status, 2, stderr);
      assert.notEqual(stderr, '');
    });
  }
}

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`${build}: gaslab`, () => describeCalls(gaslab));
  describe(`${build}: gaslab check`, () => describeCheck(gaslab));
  describe(`${build}: gaslab run`, () => describeRun(gaslab));
  describe(`${build}: gaslab test`, () => describeTest(gaslab));
  describe(`${build}: gaslab explain`, () => describeExplain(gaslab));
}
