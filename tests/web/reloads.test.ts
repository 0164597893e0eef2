import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { SourceFile, Workspace } from '#engine';
import { chooseScenario, trainingGroundOf } from '../../web/engine/scenarios.js';
import { engine } from './editor-support.js';

const TEXTS = [
  '',
  'MainActions: [{Damage: 1}]',
  '\nDescription: Moved down.\nMainActions: [{Damage: 2}]',
  'Passive: true\nModifiers: {Own: {Duration: 1, GrantedTags: Odd}}',
  'MainActions: [{Damage: $Nothing}]',
  'MainActions: [',
  'Scenarios: {Duel: {Units: {a: {}}}}',
  'Scenarios: {B: {Units: {a: {}}}}',
];

const projects = fc
  .array(fc.constantFrom(...TEXTS), { minLength: 1, maxLength: 3 })
  .map((texts) => texts.map((text, index) => ({ name: `${'ABC'.charAt(index)}.yaml`, text })));

function freshInfo(files: readonly SourceFile[]) {
  const workspace = engine.workspace();
  const project = workspace.load(files);
  project.dispose();
  workspace.dispose();
  return project.info;
}

test('a workspace that is sent only the changes tells what a new one does', async () => {
  const workspace = engine.workspace();
  const sorted = (files: readonly SourceFile[], info = freshInfo(files)) => {
    // With an error, what is listed may be left from an earlier load.
    return { ...info, definitions: info.ok ? info.definitions : [] };
  };
  await fc.assert(
    fc.property(projects, (files) => {
      const project = workspace.load(files);
      project.dispose();
      expect(sorted(files, project.info)).toEqual(sorted(files));
    }),
    { numRuns: 150, seed: 3 },
  );
});

test('earlier loads and training grounds change nothing that is run or told', async () => {
  const kept = engine.workspace();
  function outcomeOf(from: Workspace, files: readonly SourceFile[], wanted: string | undefined) {
    const project = from.load(files);
    const { info } = project;
    const scenario = chooseScenario(project, wanted);
    const trainingGround = scenario && trainingGroundOf(project, scenario);
    const run = scenario === undefined ? undefined : project.start({ scenario });
    run?.advance();
    const hash = run?.summary().hash;
    run?.dispose();
    project.dispose();
    return {
      diagnostics: info.diagnostics,
      ...(info.ok && { scenarios: info.scenarios, scenario, trainingGround, hash }),
    };
  }
  await fc.assert(
    fc.property(projects, fc.constantFrom(undefined, 'A', 'B', 'Duel'), (files, wanted) => {
      const workspace = engine.workspace();
      expect(outcomeOf(kept, files, wanted)).toEqual(outcomeOf(workspace, files, wanted));
      workspace.dispose();
    }),
    { numRuns: 200, seed: 3 },
  );
});
