// The package's API for reading a finished run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { api, commands, finish, fixture, packageFolder } from './support.mjs';

const MAGE = 0;
const DUMMY = 1;
const engine = await api.loadEngine();
const run = finish(engine.workspace().load(fixture('duel.yaml')));

const attribute = (unit, name, tick) => run.unitAt(unit, tick).attributes.find((entry) => entry.name === name);
const eventsOf = (filter) => run.events([...run.findEvents(filter).ids]);

function laneData(unit, kind, name) {
  return run.laneData(run.lanes().findIndex((lane) => lane.unit === unit && lane.kind === kind && lane.name === name));
}

/** Cuts a flat array into records, by a layout such as `BAR`. */
function records(values, { size, ...fields }) {
  return Array.from({ length: values.length / size }, (_, index) =>
    Object.fromEntries(Object.entries(fields).map(([name, offset]) => [name, values[index * size + offset]])),
  );
}

describe('states', () => {
  it('are read at any tick, in any order', () => {
    const health = [240, 29, 30, 0].map((tick) => attribute(DUMMY, 'HP', tick).current);
    assert.deepEqual(health, [920, 1000, 920, 1000]);
  });

  it('show an effect with its tag, its time and its modifier', () => {
    const { effects, tags } = run.unitAt(MAGE, 90);
    assert.deepEqual([effects[0].name, effects[0].remaining], ['Might', 1.5]);
    assert.deepEqual([tags[0].tag, tags[0].name], ['State.Mighty', 'Might']);
    assert.deepEqual(attribute(MAGE, 'ATK', 90), { name: 'ATK', base: 100, current: 150, max: null });
  });

  it('show a cooldown running down', () => {
    assert.equal(run.unitAt(MAGE, 120).abilities[0].cooldown, 3);
  });
});

describe('lanes', () => {
  it('hold an attribute as a stepped curve', () => {
    const { points } = laneData(DUMMY, 'attribute', 'HP');
    assert.ok(points instanceof Float64Array);
    const steps = records(points, api.POINT).map(({ tick, current }) => `${current} at ${tick}`);
    assert.deepEqual(steps, ['1000 at 0', '920 at 30']);
  });

  it('hold an effect as a bar', () => {
    const [{ from, to, kind }] = records(laneData(MAGE, 'effect', 'Might').bars, api.BAR);
    assert.deepEqual([from, to, api.BAR_KINDS[kind]], [60, 180, 'effect']);
  });

  it('mark a failed cast', () => {
    const marks = records(laneData(MAGE, 'ability', 'Bolt').marks, api.MARK);
    assert.equal(marks.find(({ kind }) => api.MARK_KINDS[kind] === 'failed').tick, 120);
  });

  it("come as copies, which the module's growing memory cannot empty", () => {
    const { points } = laneData(DUMMY, 'attribute', 'HP');
    assert.equal(points.buffer.byteLength, points.byteLength);
  });
});

describe('events', () => {
  it('all have a listed kind, and no cause that comes later', () => {
    const events = eventsOf();
    assert.equal(events.length, run.summary().eventCount);
    for (const { id, kind, cause } of events) assert.ok(api.EVENT_KINDS.includes(kind) && (cause ?? -1) < id, kind);
  });

  it('are found by kind', () => {
    const [{ tick, unit, other, amount, place }, ...rest] = eventsOf({ kinds: ['Damage'] });
    assert.deepEqual([tick, unit, other, amount, place.line, rest], [30, DUMMY, MAGE, 80, 10, []]);
  });

  it('are found by unit, and by text in any letter case', () => {
    const count = (unit) => run.findEvents({ unit, kinds: ['EffectAdded'], text: 'mIGHT' }).ids.length;
    assert.deepEqual([count(MAGE), count(DUMMY)], [1, 0]);
  });
});

describe('explanations', () => {
  it('break a value down', () => {
    const { base, current, rows, steps } = run.explainValue(MAGE, 'ATK', 90);
    assert.deepEqual([base, current, steps.at(-1).result], [100, 150, 150]);
    assert.deepEqual([rows[0].effect, rows[0].operation, rows[0].magnitude], ['Might', 'Bonus', 0.5]);
  });

  it('list the changes to a base', () => {
    const [{ tick, before, after }] = run.explainValue(DUMMY, 'HP', 240).changes;
    assert.deepEqual([tick, before, after], [30, 1000, 920]);
  });

  it('follow damage back to its command', () => {
    const [damage] = eventsOf({ kinds: ['Damage'] });
    const kinds = run.explainEvent(damage.id).chain.map(({ kind }) => kind);
    assert.deepEqual([kinds[0], kinds.includes('Cast'), kinds.at(-1)], ['Damage', true, 'Command']);
  });

  it('name the check that a cast failed', () => {
    const [failure] = eventsOf({ kinds: ['CastFailed'] });
    const failed = run.explainEvent(failure.id).checks.filter(({ passed }) => !passed);
    assert.equal(failed.length, 1);
    assert.match(failed[0].message.text, /cool/i);
  });
});

describe('the arena', () => {
  it('places the units, and shows who is casting', () => {
    const units = run.arenaAt(10).units.map(({ x, y, casting }) => ({ x, y, casting }));
    assert.deepEqual(units, [
      { x: 0, y: 0, casting: ['Bolt'] },
      { x: 5, y: 0, casting: [] },
    ]);
  });

  it('flashes damage for a while', () => {
    const isFlashing = (tick) => run.arenaAt(tick).flashes.some(({ kind }) => kind === 'damage');
    assert.deepEqual([29, 30, 60, 120].map(isFlashing), [false, true, true, false]);
  });

  it('is bounded by where the units stood', () => {
    assert.deepEqual(run.arenaBounds(), { minX: 0, minY: 0, maxX: 5, maxY: 0 });
  });
});

it('reports what the command prints', () => {
  assert.equal(run.report().join(''), commands.native('run', 'duel.yaml', '--json').stdout);
});

it('gives the same figures from a module that was compiled beforehand', async () => {
  const wasmModule = await WebAssembly.compile(readFileSync(join(packageFolder, 'build/gaslab.wasm')));
  const again = finish((await api.loadEngine({ wasmModule })).workspace().load(fixture('duel.yaml')));
  assert.deepEqual(again.figures(), run.figures());
  assert.ok(run.figures().some(({ unit, kind, value }) => unit === MAGE && kind === 'dealt' && value > 0));
  await assert.rejects(
    api.loadEngine({ wasmModule: new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)) }),
  );
});
