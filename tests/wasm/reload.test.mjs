// Losses and projects across the boundary. tests/unit/host has the rules.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hostApi } from './host-support.mjs';

const host = await hostApi.loadHost();
const load = (text) => host.workspace().load([{ name: 'test.yaml', text }]);
const before = 'Effects: {Old: {Duration: 9}, Might: {Duration: 9, AddAttributes: {ATK: 5}}}';
const after = 'Effects: {Might: {Duration: 9, AddAttributes: {ATK: 50}}}';

it('a world loads and reloads under other files, and says what it lost', () => {
  const world = host.world(load(before));
  const unit = world.addUnit({});
  const [atk, old] = [world.findAttribute('ATK'), world.findEffect('Old')];
  for (const effect of [old, world.findEffect('Might')]) world.applyEffect(unit, { effect });
  const loaded = host.world(load(after));
  for (const losses of [loaded.load(world.save()), world.reload(load(after))]) {
    assert.deepEqual(
      losses.map((loss) => [loss.kind, loss.name, loss.unit, loss.message.code]),
      [['Effect', 'Old', unit, 'LossOfUnit']],
    );
  }
  assert.equal(world.current(unit, atk), 150);
  assert.equal(loaded.hash(), world.hash());
  assert.throws(() => world.stacks(unit, old), /'Old' has gone/);
  assert.throws(() => world.reload({}), /no project/);
});
