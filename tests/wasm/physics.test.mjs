// A game's physics and its HUD's questions cross between JavaScript and the engine. tests/unit/host has their rules.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hostApi } from './host-support.mjs';

const text = `
Tags: [Input.Click]
UnitVariables: {Combo: 2}
Abilities:
  Dash: {Targeting: Point, MainActions: [Move: {To: $POINT, Speed: 12, OnWall: [Damage: 7]}]}
  Bolt:
    Description: Deals {$ATK}.
    Range: 6
    MainActions: [Wait: 1, CreateProjectile: Orb]
    Projectiles: {Orb: {MoveSpeed: 60, OnProjectileHit: [Damage: $ATK]}}
  Recall: {Targeting: Self, MainActions: [WaitEvent: Input.Click, Move: {To: $EVENT.point}]}
Presets:
  Hero: {Abilities: [Dash, Bolt, Recall]}
`;
const host = await hostApi.loadHost();
const project = host.workspace().load([{ name: 'yard.yaml', text }]);

function yard() {
  const world = host.world(project);
  const hero = world.addUnit({ preset: world.findPreset('Hero') });
  const orc = world.addUnit({ team: 'Red', position: { x: 5, y: 0 } });
  const cast = (name, aim) => assert.equal(world.activate(hero, world.findAbility(name), aim), 'Success');
  return { world, hero, orc, cast, health: (unit) => world.current(unit, world.findAttribute('HP')) };
}

it("stops a dash and a shot at the game's wall", () => {
  const { world, hero, orc, cast, health } = yard();
  const wall = ({ to }) => (to.x > 4 ? { x: 4, y: 0 } : undefined);
  world.listen({ adjustMove: (move) => wall(move) && { at: wall(move) }, blockFlight: wall });
  cast('Bolt', { target: orc });
  cast('Dash', { point: { x: 9, y: 0 } });
  world.step(90);
  assert.deepEqual([world.unit(hero).position, health(hero), health(orc)], [{ x: 4, y: 0 }, 993, 1000]);
  assert.deepEqual(world.diagnostics(), []);
});

it('takes an answer of the wrong shape as a run error, and lets the move be', () => {
  const { world, hero, cast } = yard();
  world.listen({ adjustMove: () => ({ x: 1, y: 1 }) });
  cast('Dash', { point: { x: 2, y: 0 } });
  world.step(20);
  assert.deepEqual(world.unit(hero).position, { x: 2, y: 0 });
  assert.match(world.diagnostics()[0].message.text, /adjustMove.*a point/);
});

it('takes a reported hit, and an event with a point', () => {
  const { world, hero, orc, cast, health } = yard();
  cast('Bolt', { target: orc });
  world.step(60);
  assert.equal(world.hitWithProjectile(world.projectiles()[0].serial, orc), true);
  assert.equal(health(orc), 900);
  cast('Recall');
  world.sendEvent(hero, world.findTag('Input.Click'), null, undefined, { x: -1.5, y: 2 });
  assert.deepEqual(world.unit(hero).position, { x: -1.5, y: 2 });
});

it("answers a HUD's questions", () => {
  const { world, hero, orc, cast } = yard();
  const bolt = world.findAbility('Bolt');
  cast('Bolt', { target: orc });
  world.step(15);
  const [{ name, phase, timer }] = world.casts(hero);
  assert.deepEqual([name, phase, timer], ['Bolt', 'working', { elapsed: 0.25, total: 1 }]);
  assert.deepEqual(
    world.whyNot(hero, bolt).map(({ result, message }) => [result, message.code]),
    [['FailHasActivated', 'CheckActive']],
  );
  assert.equal(world.describeAbility(hero, bolt), 'Deals 100.');
  assert.equal(world.variables(hero).Combo, 2);
});
