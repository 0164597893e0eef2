// A game's functions, bound from JavaScript to what its project declares. tests/unit/host has the rules.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { hostApi } from './host-support.mjs';
import { repository } from './support.mjs';

const host = await hostApi.loadHost();
const files = [{ name: 'test.yaml', text: readFileSync(join(repository, 'tests/unit/host/declared.yaml'), 'utf8') }];
const actions = [{ name: 'Shove', run: (_, call) => void call.userData.push(call.arguments) }];

function firstCall(extensions) {
  const userData = [];
  const world = host.world(host.workspaceWith(extensions).load(files), { scenario: 'Row', userData });
  world.step();
  return { ...userData[0], With: userData[0].With === world.findEffect('Dazed') };
}

it('a declared action and calculation get their typed arguments', () => {
  const calculations = [{ name: 'twice', run: ({ x }) => 2 * x }];
  assert.deepEqual(firstCall({ actions, calculations }), { By: 6, With: true, From: { x: 0, y: 0 }, Loud: false });
});

it('a stand-in runs in a game only if that allows it', () => {
  assert.equal(host.workspaceWith({ actions }).load(files).info.diagnostics[0].message.code, 'GameLacks');
  assert.throws(() => host.world(host.workspace().load(files)), /Shove is the game's own/);
  assert.equal(firstCall({ actions, allowsStandIns: true }).By, 9);
});
