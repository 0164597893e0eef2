// Every scenario of every case ends in one state: natively and on WebAssembly, with cues or not, traced or not.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { api, commands, finish, readProject, repository, summaryOf } from './support.mjs';

const cases = join(repository, 'tests/cases');
const engine = await api.loadEngine();

/** The exit status is not looked at: whether a scenario passes is for the cases stage to say. */
function commandRun(build, path, scenario, ...flags) {
  const { stdout, stderr } = commands[build]('run', path, `--scenario=${scenario}`, '--json', ...flags);
  assert.notEqual(stdout, '', stderr);
  return JSON.parse(stdout);
}

function logOf(project, scenario) {
  const run = finish(project, { scenario });
  const events = run.events([...Array(run.summary().eventCount).keys()]);
  run.dispose();
  return events.map(({ tick, message }) => `${tick}: ${message.text}`);
}

function assertOneOutcome(path, project, scenario) {
  const native = commandRun('native', path, scenario);
  const nativeLog = native.events.map(({ tick, text }) => `${tick}: ${text}`);
  assert.deepEqual(logOf(project, scenario), nativeLog, `${scenario}: the logs differ`);
  const hashes = {
    'native, no cues': commandRun('native', path, scenario, '--no-cues').hash,
    module: summaryOf(project, { scenario }).hash,
    'module, no cues': summaryOf(project, { scenario, cues: false }).hash,
    'module, no trace': summaryOf(project, { scenario, trace: false }).hash,
  };
  for (const [way, hash] of Object.entries(hashes)) assert.equal(hash, native.hash, `${scenario}: ${way}`);
}

for (const name of readdirSync(cases)) {
  it(`${name} ends the same way everywhere`, () => {
    const path = join(cases, name);
    const project = engine.workspace().load(readProject(path));
    const { scenarios } = project.info;
    assert.notDeepEqual(scenarios, []);
    for (const scenario of scenarios) assertOneOutcome(path, project, scenario);
    // The command on WebAssembly is the module's engine again, and costs a start of Node for each scenario.
    assert.deepEqual(commandRun('wasm', path, scenarios[0]), commandRun('native', path, scenarios[0]));
  });
}
