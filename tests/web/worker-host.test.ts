import { expect, test } from 'vitest';
import { changesBetween, loadEngine, spliced, type Definition, type SourceFile } from '#engine';
import { Host } from '../../web/engine/worker/host.js';

const engine = loadEngine();

const project = (...texts: string[]) => texts.map((text, at) => ({ name: `skill${at}.yaml`, text }));
const skill = (description: string) => `Description: ${description}\nMainActions: [{Damage: 1}]\n`;

test('an edit sends one file, and gets back only the definitions that it changed', async () => {
  const host = new Host(engine);
  const before = project(skill('one'), skill('two'));
  await host.load(changesBetween([], before));
  const edit = changesBetween(before, project(skill('one'), skill('three')));
  expect(edit).toEqual({ written: [{ name: 'skill1.yaml', text: skill('three') }], deleted: [] });
  const { definitions, changes } = await host.load(edit);
  expect(definitions).toEqual([]);
  expect(changes.flatMap(({ added }) => added.map(({ name }) => name))).toEqual(['skill1']);
});

test('the definitions stay whole as a project grows, shrinks and breaks', async () => {
  const host = new Host(engine);
  let files: SourceFile[] = [];
  let definitions: readonly Definition[] = [];
  for (const texts of [[skill('a')], [skill('a'), skill('b'), skill('c')], [skill('c')], ['a: ['], [skill('c')]]) {
    const { changes } = await host.load(changesBetween(files, (files = project(...texts))));
    definitions = spliced(definitions, changes);
    expect(definitions).toEqual((await host.inspect(files)).definitions);
  }
  expect(definitions.find(({ name }) => name === 'skill0')?.description).toBe('c');
});

test('a run is of the load before it, though a later one is already asked for', async () => {
  const host = new Host(engine);
  const play = (name: string, deleted: string[], id: number) => {
    void host.load({ written: [{ name, text: skill(name) }], deleted });
    return host.run(id, {});
  };
  const runs = await Promise.all([play('A.yaml', [], 1), play('B.yaml', ['A.yaml'], 2)]);
  expect(runs.map((run) => run?.summary.scenario)).toEqual(['A', 'B']);
});
