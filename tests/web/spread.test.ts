import { expect, test } from 'vitest';
import { spread } from '../../web/state/picture/spread.js';
import { distance } from '../../web/ui/gestures.js';

test('tokens with room stay exactly where their units are', () => {
  const apart = [0, 30, 60].map((x) => ({ x, y: 5 }));
  expect(spread(apart, 30)).toEqual(apart);
});

test.each([2, 3, 5, 8])('%i tokens on one spot come apart, and stay near it', (count) => {
  const origin = { x: 0, y: 0 };
  const spots = spread(
    Array.from({ length: count }, () => origin),
    30,
  );
  for (const [index, spot] of spots.entries()) {
    expect(distance(spot, origin)).toBeLessThan(90);
    for (const other of spots.slice(0, index)) expect(distance(spot, other)).toBeGreaterThan(27);
  }
});
