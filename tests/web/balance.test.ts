import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatOverrides, parseOverrides } from '../../web/base/link/overrides.js';
import { rangeAround, valuesOf } from '../../web/features/balance/knobs/ranges.js';
import { formatLink, parseLink } from '../../web/base/link/link.js';

const millionths = fc.integer({ min: -2e9, max: 2e9 }).map((count) => count / 1e6);

test('a link carries overrides and a seed exactly', async () => {
  const name = fc.constantFrom('foe.ARMOR', '火球.Damage[2]', 'a;b&c.x=y', '100%.Cooldown');
  await fc.assert(
    fc.property(fc.array(fc.record({ name, value: millionths })), fc.maxSafeNat(), (overrides, seed) => {
      const { options } = parseLink(formatLink({ source: null, options: { seed, set: formatOverrides(overrides) } }));
      expect([options.seed, parseOverrides(options.set)]).toEqual([seed, overrides]);
    }),
    { seed: 1 },
  );
});

test('a range has both its ends, and no rounding dust', () => {
  expect(valuesOf({ from: 0, to: 0.3, step: 0.1 })).toEqual([0, 0.1, 0.2, 0.3]);
  expect(valuesOf({ from: -5, to: 100, step: 50 })).toEqual([-5, 45, 95, 100]);
  expect(valuesOf({ from: 0, to: 100, step: 1 })).toEqual([]);
  expect(valuesOf({ from: 5, to: 5, step: 1 })).toEqual([]);
});

test('the range that is offered can be swept, and holds the value', async () => {
  await fc.assert(
    fc.property(
      millionths.filter((value) => Math.abs(value) > 1e-4),
      (value) => {
        const values = valuesOf(
          rangeAround({
            name: '',
            owner: '',
            kind: 'written',
            value,
            place: null,
            isPercentage: false,
            list: '',
            level: null,
          }),
        );
        expect(Math.min(...values)).toBeLessThan(value);
        expect(Math.max(...values)).toBeGreaterThan(value);
      },
    ),
    { seed: 1 },
  );
});
