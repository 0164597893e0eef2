import { expect, test } from 'vitest';
import { loadEngine, type SourceFile } from '#engine';
import { applyPatch, NO_EDITION, type Edition } from '../../web/engine/definition-patches.js';
import { Host } from '../../web/engine/worker/host.js';

const engine = loadEngine();

const project = (...texts: string[]) => texts.map((text, at) => ({ name: `skill${at}.yaml`, text }));
const skill = (description: string) => `Description: ${description}\nMainActions: [{Damage: 1}]\n`;

async function ask(host: Host, known: Edition, files: SourceFile[]) {
  const answer = await host.runAgainst(known.number, 1, { files, options: {} });
  if (!answer) throw new Error('The run was released.');
  const { outcome, patch } = answer;
  const edition = applyPatch(known, patch);
  expect(outcome.info.definitions).toEqual([]);
  expect(edition.definitions).toEqual((await host.inspect(files)).definitions);
  return { edition, sent: [...patch.changed.values()].map(({ name }) => name) };
}

test('an edit sends only the definitions that it changed', async () => {
  const host = new Host(engine);
  const { edition } = await ask(host, NO_EDITION, project(skill('one'), skill('two')));
  const { sent } = await ask(host, edition, project(skill('one'), skill('three')));
  expect(new Set(sent)).toEqual(new Set(['skill1']));
});

test('the definitions stay whole as a project grows, shrinks and breaks', async () => {
  const host = new Host(engine);
  let edition = NO_EDITION;
  for (const texts of [[skill('a')], [skill('a'), skill('b'), skill('c')], [skill('c')], ['a: ['], [skill('c')]]) {
    ({ edition } = await ask(host, edition, project(...texts)));
  }
  expect(edition.definitions.find(({ name }) => name === 'skill0')?.description).toBe('c');
});

test('a caller that missed an answer is sent everything', async () => {
  const host = new Host(engine);
  const first = await ask(host, NO_EDITION, project(skill('one')));
  await ask(host, first.edition, project(skill('two')));
  const { sent } = await ask(host, first.edition, project(skill('two')));
  expect(sent).toEqual(first.sent);
});
