import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '#engine';
import { followed, linesOf } from '../../web/features/balance/knobs/places.js';
import { rankingOf } from '../../web/features/balance/levers/ranking.js';
import { distancesIn } from '../../web/features/balance/matchups/lineup.svelte.js';

const engine = await loadEngine();

function survey(actions: readonly string[], end = '\n') {
  const files = [{ name: 'Hit.yaml', text: ['MainActions: # 🔥', ...actions.map((each) => `  - ${each}`)].join(end) }];
  return { files, knobs: engine.workspace().load(files).batch().knobs() };
}

test('a number is followed to its new name, wherever an action is put in', async () => {
  const actions = ['Damage: 11 + 12 * $ATK', 'Damage: 13', 'Damage: 14'];
  const added = fc.constantFrom('Damage: 1', 'Damage: 133', 'Wait: 2');
  await fc.assert(
    fc.property(
      fc.nat(3),
      added,
      fc.integer({ min: 11, max: 14 }),
      fc.constantFrom('\n', '\r\n'),
      (at, action, value, end) => {
        const [before, after] = [survey(actions, end), survey(actions.toSpliced(at, 0, action), end)];
        const knob = before.knobs.find((each) => each.place && each.value === value);
        expect(knob && followed(knob, before, after)?.value).toBe(value);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a number is followed when another is put before it in its line', () => {
  const [before, after] = [survey(['Damage: 11 + 12 * $ATK']), survey(['Damage: 11 + 5 + 12 * $ATK'])];
  const knob = before.knobs.find(({ value }) => value === 12);
  expect(knob && followed(knob, before, after)).toMatchObject({ value: 12, name: 'Hit.MainActions[1].Damage#3' });
});

test('a line is cut at its numbers', () => {
  const { files, knobs } = survey(['Damage: 60 + 50% * $ATK']);
  const line = linesOf(knobs, files).find(({ owner }) => owner === 'Hit');
  expect(line?.parts.map(({ lead, knob }) => [lead, knob.value])).toEqual([
    ['  - Damage: ', 60],
    [' + ', 0.5],
  ]);
  expect(line?.rest).toBe(' * $ATK');
});

test('levers rank by the mean of the ways that were played', () => {
  const place = { file: '', line: 1, column: 1, endLine: 1, endColumn: 1 };
  const lever = (name: string, canFall: boolean, canRise: boolean) => ({
    name,
    owner: '',
    text: '',
    place,
    canFall,
    canRise,
  });
  const [both, capped, refused, waiting, fixed] = [
    lever('both', true, true),
    lever('capped', true, false),
    lever('refused', false, true),
    lever('waiting', true, true),
    lever('fixed', false, false),
  ];
  const by = (after: number) => ({
    refusal: '',
    differences: [{ name: 'm', before: 0, after, low: after, high: after, exceedsNoise: true }],
  });
  const pulls = [
    { lever: both, way: 'fall', ...by(-8) },
    { lever: both, way: 'rise', ...by(2) },
    { lever: capped, way: 'fall', ...by(-6) },
    { lever: waiting, way: 'fall', ...by(-9) },
    { lever: refused, way: 'rise', differences: [], refusal: 'Too high.' },
  ] as const;
  const { moving, untried } = rankingOf({ levers: [both, capped, refused, waiting, fixed], pulls }, 'm');
  expect(moving.map(({ lever, effect }) => [lever.name, effect])).toEqual([
    ['capped', 6],
    ['both', 5],
  ]);
  expect(untried).toEqual([
    { lever: refused, refusal: 'Too high.' },
    { lever: fixed, refusal: '' },
  ]);
});

test.each([
  [' ', [null]],
  ['8, 2 2.5;8', [2, 2.5, 8]],
  ['２，１０、4', [2, 4, 10]],
  ['2, far', []],
  ['-1', []],
  ['1 2 3 4 5 6 7 8 9', []],
])('the distances “%s”', (typed, distances) => expect(distancesIn(typed)).toEqual(distances));
