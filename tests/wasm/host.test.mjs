// The host API from JavaScript: what crosses the boundary, and what must not crash it. tests/unit/host has the rules.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { hostApi } from './host-support.mjs';
import { repository } from './support.mjs';

const host = await hostApi.loadHost();
const source = (path) => readFileSync(join(repository, path), 'utf8');
const arenaYaml = source('tests/unit/host/arena.yaml');
const load = (text, workspace = host.workspace()) => workspace.load([{ name: 'test.yaml', text }]);
const project = load(arenaYaml);

function arena() {
  const world = host.world(project, { keepsLog: true });
  const mage = world.addUnit({ preset: world.findPreset('Mage') });
  const dummy = world.addUnit({ team: 'Red', position: { x: 5, y: 0 } });
  return { world, mage, dummy, hp: world.findAttribute('HP'), bolt: world.findAbility('Bolt') };
}

describe('a world', () => {
  it('has the same methods in C++, in its types and at run time', () => {
    const namesIn = (path, pattern) => [...new Set(Array.from(source(path).matchAll(pattern), (match) => match[1]))];
    const inCpp = namesIn('engine/include/gaslab/host/world.h', /^ {2}\w[\w:<>]* ([a-z]\w*)\(/gm);
    const expected = [...inCpp.filter((name) => name !== 'session'), 'dispose'].sort();
    assert.deepEqual(namesIn('wasm/src/host/world.ts', /^ {2}(\w+)\(/gm).sort(), expected);
    assert.deepEqual(Object.keys(arena().world).sort(), expected);
  });

  it('is saved as bytes, and refuses any others', () => {
    const { world, mage, dummy, hp, bolt } = arena();
    world.activate(mage, bolt, { target: dummy });
    world.step(40);
    const bytes = world.save();
    const loaded = host.world(load(arenaYaml));
    assert.throws(() => loaded.load([...bytes]), /must be a Uint8Array/);
    assert.throws(() => loaded.load(bytes.subarray(0, -1)), /damaged/);
    loaded.load(bytes);
    loaded.step(60);
    assert.equal(loaded.current(dummy, hp), 900);
  });

  it('is recorded, for lanes and explanations that outlive it', () => {
    const { world, mage, dummy, bolt } = arena();
    const recorder = host.record(world);
    world.activate(mage, bolt, { target: dummy });
    world.step(100);
    const victim = recorder.indexOf(dummy);
    world.dispose();
    assert.throws(() => host.record(world), /disposed of/);
    assert.ok(recorder.lanes().some(({ kind, name }) => kind === 'ability' && name === 'Bolt'));
    const [hit] = recorder.findEvents({ kinds: ['Damage'], unit: victim }).ids;
    assert.equal(recorder.explainEvent(hit).chain.at(-1).kind, 'Command');
    const healthAt = (tick) => recorder.explainValue(victim, 'HP', tick).current;
    assert.deepEqual([healthAt(10), healthAt(100)], [1000, 900]);
    recorder.dispose();
  });

  it('runs a cast, and tells its listeners', () => {
    const { world, mage, dummy, hp, bolt } = arena();
    const heard = [];
    const hear = (news) => void heard.push(news);
    assert.equal(world.activate(mage, bolt, { target: dummy, arguments: { Power: 1.5 } }), 'Success');
    world.listen({ onEvent: (event) => event.kind === 'Damage' && hear(event), onCue: hear, onAttribute: hear });
    world.step(45);
    const [{ serial, ...spark }] = world.projectiles();
    assert.ok(Number.isSafeInteger(serial));
    assert.deepEqual(spark, {
      name: 'Bolt.Spark',
      look: 'spark.vfx',
      owner: mage,
      position: { x: 2.5, y: 0 },
      facing: 0,
      radius: 0,
    });
    assert.deepEqual(world.ability(mage, bolt), {
      granted: true,
      active: false,
      level: 1,
      cooldown: 0.25,
      charges: null,
      ability: bolt,
      name: 'Bolt',
      look: { color: '', icon: '' },
      targeting: 'Enemy',
      hasButton: true,
      hearsRelease: false,
      fullCooldown: 1,
      maxCharges: null,
      range: null,
      costs: [{ attribute: world.findAttribute('MANA'), name: 'MANA', amount: 20 }],
      affordable: true,
      ready: false,
    });
    world.step(15);
    assert.deepEqual(heard, [
      {
        kind: 'Damage',
        tick: 60,
        unit: dummy,
        other: mage,
        subject: 'PURE',
        amount: 150,
        ability: 'Bolt',
        effect: '',
        critical: false,
      },
      { unit: dummy, attribute: hp, name: 'HP', baseBefore: 1000, base: 850, currentBefore: 1000, current: 850 },
      {
        phase: 'Instant',
        tick: 60,
        name: 'Flash',
        unit: dummy,
        source: mage,
        serial: 0,
        parameters: { Tint: 'red', Size: 150 },
      },
    ]);
  });

  it('hands over a list as an array', () => {
    const world = host.world(
      load(`Effects:
  Arc:
    OnExecute:
      - PlayCue:
          Cue: Arc
          Parameters:
            Sizes: list(1, 2.5)
            Flags: list(true, false)
            Tints: list('red', 'blue')
            Path: list($TARGET.position)`),
    );
    const heard = [];
    world.listen({ onCue: ({ parameters }) => heard.push(parameters) });
    world.applyEffect(world.addUnit({ position: { x: 3, y: 4 } }), { effect: world.findEffect('Arc') });
    assert.deepEqual(heard, [
      { Sizes: [1, 2.5], Flags: [true, false], Tints: ['red', 'blue'], Path: [{ x: 3, y: 4 }] },
    ]);
  });

  it('adds units, and applies effects now and later', () => {
    const { world, dummy, hp } = arena();
    const attributes = [{ attribute: world.findAttribute('ATK'), value: 0.1 }];
    const own = world.addUnit({
      team: '公会',
      level: 2,
      facing: 90,
      attributeSets: [world.findAttributeSet('Core')],
      attributes,
    });
    assert.deepEqual(world.unit(own), {
      name: 'unit#2',
      team: '公会',
      present: true,
      alive: true,
      level: 2,
      position: { x: 0, y: 0 },
      facing: 90,
      owner: null,
      radius: 0,
      timeScale: 1,
      canMove: true,
      busy: false,
      shield: 0,
    });
    const smite = world.prepareEffect({ effect: world.findEffect('Smite'), source: own, setByCaller: { Extra: 0.1 } });
    world.removeUnit(own);
    assert.deepEqual(world.applyPrepared(dummy, smite), { landed: true, instance: null });
    assert.equal(world.current(dummy, hp), 999.7);
    const { instance } = world.applyEffect(dummy, { effect: world.findEffect('Burning'), stacks: 2, duration: 9 });
    assert.deepEqual(world.effects(dummy), [
      {
        instance,
        name: 'Burning',
        source: dummy,
        level: 1,
        stacks: 2,
        remaining: 9,
        active: true,
        hidden: false,
        effect: world.findEffect('Burning'),
        look: { color: '', icon: '' },
        duration: 9,
        shield: null,
      },
    ]);
    assert.deepEqual(world.tags(dummy), ['State.Burning']);
  });

  it('goes back to a snapshot, and replays its log', () => {
    const { world, mage, bolt } = arena();
    world.activate(mage, bolt);
    world.step(40);
    const snapshot = world.snapshot();
    world.step(40);
    const [hash, log] = [world.hash(), world.log()];
    world.restore(snapshot);
    assert.notEqual(world.hash(), hash);
    world.step(40);
    assert.equal(world.hash(), hash);
    const again = host.world(load(arenaYaml));
    for (again.replay(log); again.isReplaying();) again.step();
    assert.equal(again.hash(), hash);
    assert.throws(() => again.restore(snapshot), /another project/);
    snapshot.dispose();
    assert.throws(() => world.restore(snapshot), /disposed/);
  });

  it('refuses a wrong call, and is unharmed', () => {
    const { world, mage, hp, bolt } = arena();
    const log = world.log();
    assert.throws(() => world.findAbility('Blot'), /Did you mean Bolt/);
    assert.throws(() => world.activate(bolt, mage), /any unit of this world/);
    assert.throws(() => world.activate(mage, 'Bolt'), /second argument must be an id/);
    assert.throws(() => world.activate(mage, bolt, mage), /third argument must be an object/);
    assert.throws(() => world.setPosition(mage, [1, 2]), /a point/);
    assert.throws(() => world.step(0.5), /whole number/);
    assert.throws(() => world.listen({ onEvnet() {} }), /no listener onEvnet/);
    assert.throws(() => world.restore({}), /no snapshot/);
    assert.throws(() => host.world(world), /no project/);
    assert.throws(() => host.world(load('Nonsense: 1')), /has errors/);
    for (const bad of [NaN, Infinity, '1', undefined]) assert.throws(() => world.setBase(mage, hp, bad), /a number/);
    assert.equal(world.log(), log);
  });

  it('passes on what a listener throws, and survives one that disposes of it', () => {
    const { world, dummy, hp } = arena();
    const oops = new RangeError('oops');
    world.listen({ onAttribute: () => assert.fail(oops) });
    assert.throws(
      () => world.setBase(dummy, hp, 5),
      (error) => error === oops,
    );
    world.listen({ onAttribute: () => world.step() });
    assert.throws(() => world.setBase(dummy, hp, 6), /from inside a listener/);
    assert.equal(world.current(dummy, hp), 6);
    world.listen({ onAttribute: () => world.dispose() });
    world.setBase(dummy, hp, 7);
    assert.throws(() => world.tick(), /disposed/);
  });

  it('lets an adjuster change a base, and reports one that returns no number', () => {
    const { world, dummy, hp } = arena();
    world.listen({ adjustBase: ({ to }) => Math.max(to, 1) });
    world.setBase(dummy, hp, -5);
    assert.equal(world.current(dummy, hp), 1);
    world.listen({ adjustBase: () => undefined });
    world.setBase(dummy, hp, 2);
    assert.equal(world.current(dummy, hp), 2);
    assert.match(world.diagnostics()[0].message.text, /adjustBase failed: Its result must be a number/);
  });
});

describe("a game's own action, calculation and search", () => {
  const yaml = source('tests/unit/host/extended.yaml');
  let kept;
  const shove = (world, { target, self, arguments: { By, With }, userData }) => {
    world.setPosition(target, { x: world.unit(target).position.x + By, y: 0 });
    world.applyEffect(target, { effect: With, source: self });
    userData?.push(By);
    kept = world;
  };
  const eastOf = (world, call) => world.units().filter((unit) => world.unit(unit).position.x > call.arguments.Of.x);
  const extensions = {
    actions: [
      {
        name: 'Shove',
        help: 'Pushes east.',
        fields: [{ name: 'By' }, { name: 'With', type: 'Effect', byDefault: 'Dazed' }],
        run: shove,
      },
    ],
    calculations: [{ name: 'twice', parameters: [{ name: 'x' }], run: ({ x }) => 2 * x }],
    searches: [{ name: 'FindEast', fields: [{ name: 'Of', type: 'Point', byDefault: '$SELF' }], run: eastOf }],
  };

  it('run in a scenario and in a world', () => {
    const extended = load(yaml, host.workspaceWith(extensions));
    const run = extended.start();
    run.advance();
    assert.equal(run.summary().passed, true);
    const userData = [];
    host.world(extended, { scenario: 'Row', userData }).step();
    assert.deepEqual(userData, [6, 6, -1]);
    assert.throws(() => kept.units(), /only while it runs/);
  });

  it('are checked and documented', () => {
    const { diagnostics } = load(yaml.replace('- Shove:', '- Shvoe:'), host.workspaceWith(extensions)).info;
    assert.match(diagnostics[0].message.text, /Did you mean Shove/);
    assert.match(host.referenceWith(extensions), /#### Shove\n\nPushes east/);
    assert.throws(() => host.workspaceWith({ actions: [{ name: 'Heal', run() {} }] }), /must not be taken/);
    assert.throws(() => host.workspaceWith({ actions: [{ name: 'Nap' }] }), /Nap.run must be a function/);
  });

  it('are completed, and have help', () => {
    const editor = host.editorWith(extensions);
    const offersAfter = (line) => {
      editor.update([{ name: 'a.yaml', text: `MainActions:\n${line}\n` }]);
      return JSON.stringify(editor.complete({ file: 'a.yaml', line: 2, column: line.length + 1 }));
    };
    assert.match(offersAfter('  - Sho'), /"Shove".*Pushes east/);
    assert.match(offersAfter('  - Shove: {Wi'), /"With"/);
    assert.match(offersAfter('  - Damage: twi'), /"twice/);
    editor.dispose();
    assert.match(host.jsonSchemaWith(extensions), /Pushes east/);
  });

  it('are cut off by the engine, and not by the stack, if they call themselves for ever', () => {
    const run = (world, { target }) => void world.applyEffect(target, { effect: world.findEffect('Loop') });
    const workspace = host.workspaceWith({ actions: [{ name: 'Again', run }] });
    const world = host.world(load('Effects: {Loop: {OnExecute: [Again]}}', workspace));
    world.applyEffect(world.addUnit(), { effect: world.findEffect('Loop') });
    const codes = world.diagnostics().map(({ message }) => message.code);
    assert.deepEqual(codes, ['NestedTooDeep']);
  });

  it('are run errors if they throw, or command from a search', () => {
    const searches = [{ ...extensions.searches[0], run: (world, { self }) => world.setLevel(self, 2) }];
    const world = host.world(load(yaml, host.workspaceWith({ ...extensions, searches })), { scenario: 'Row' });
    world.step();
    const [{ message, place }] = world.diagnostics();
    assert.match(message.text, /FindEast failed: An action is lent Commands/);
    assert.equal(place.line, 7);
  });
});
