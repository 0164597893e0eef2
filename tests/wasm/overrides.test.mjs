// What `--set`, `--sweep` and `--solve` may do to a project, on both builds; and that no sample breaks under them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { api, commands, jsonOf, readProject, repository } from './support.mjs';

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`overrides, ${build}`, () => {
    const measured = (...args) => jsonOf(gaslab('run', 'tunable.yaml', ...args, '--json')).measures;

    for (const [setting, name, value] of [
      ['troll.HP=5000', 'Health', 5000],
      ['Bolt.MainActions[1].Damage=300%', 'Dealt', 320],
      ['Bolt.MainActions[2].Damage=7', 'Dealt', 97],
      ['Bolt.MainActions[3].Damage=7', 'Dealt', 102],
    ]) {
      it(`sets ${setting}`, () => assert.equal(measured('--set', setting)[name], value));
    }

    for (const [reason, ...args] of [
      [/ogre\.HP=5000.*MAX_HP/s, '--sweep', 'ogre.HP=2000..5000'],
      [/Write 40%/, '--sweep', 'Bolt.Crit=10..40'],
      [/Write 10%/, '--solve', 'Bolt.Crit=10..40', '--for', 'Dealt=150'],
      [/300%/, '--set', 'Bolt.MainActions[1].Damage=300'],
      [/Write 30%/, '--set', 'troll.MAGIC_RESIST=30'],
      [/never below 0/, '--set', 'Bolt.MainActions[4].Damage=-5'],
    ]) {
      it(`refuses ${args.join(' ')}`, () => {
        const { status, stdout, stderr } = gaslab('simulate', 'tunable.yaml', '--runs', '2', ...args);
        assert.deepEqual([status, stdout], [2, '']);
        assert.match(stderr, reason);
      });
    }

    it('reads a count with a leading zero as decimal', () => {
      assert.equal(jsonOf(gaslab('simulate', 'tunable.yaml', '--runs', '010', '--json')).runs, 10);
    });

    it('gives a summon no name that a unit has', () => {
      const { units } = jsonOf(gaslab('run', 'tunable.yaml', '--scenario', 'Pack', '--json'));
      assert.deepEqual(Object.keys(units), ['hero', 'wolf#1', 'wolf#2']);
    });
  });
}

/** Null if the number is refused. A period, speed or divisor of 0, or a clip past its timeline's end, is rightly an error. */
function errorsWith(project, scenario, knob, value) {
  const overrides = [{ name: knob.name, value, spelling: knob.isPercentage ? 'percentage' : 'plain' }];
  let run;
  try {
    run = project.start({ scenario, overrides, trace: false });
  } catch {
    return null;
  }
  run.advance();
  const { diagnostics } = run.summary();
  run.dispose();
  const isItsOwn = ({ place, message }) =>
    (value === 0 && place.file === knob.place.file && place.line === knob.place.line) || message.code === 'ClipPastEnd';
  return diagnostics.filter((each) => each.severity === 'error' && !isItsOwn(each)).map(({ message }) => message.text);
}

const engine = await api.loadEngine();
const entriesOf = (folder) => readdirSync(join(repository, folder)).map((name) => `${folder}/${name}`);

for (const sample of entriesOf('samples').flatMap(entriesOf)) {
  it(`${sample} runs with any of its numbers at 0, a tenth or thirty times`, () => {
    const workspace = engine.workspace();
    const project = workspace.load(readProject(join(repository, sample)));
    const broken = [];
    let played = 0;
    for (const scenario of project.info.scenarios) {
      const batch = project.batch({ scenario });
      for (const knob of batch.knobs().filter(({ kind }) => kind === 'written')) {
        for (const value of [0, knob.value / 10, knob.value * 30]) {
          const errors = errorsWith(project, scenario, knob, value);
          if (errors) played++;
          if (errors?.length) broken.push(`${scenario}, ${knob.name}=${value}: ${errors[0]}`);
        }
      }
      batch.dispose();
    }
    project.dispose();
    workspace.dispose();
    assert.deepEqual(broken, []);
    assert.ok(played > 0);
  });
}
