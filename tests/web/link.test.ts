import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLink, parseLink } from '../../web/base/link/link.js';

test('a link gives its source and its view', () => {
  expect(parseLink('#sample=arc-relay&scenario=Two%20bolts&t=1.5&seed=7&level=3&aggregation=Summed')).toEqual({
    source: { kind: 'sample', value: 'arc-relay' },
    options: { scenario: 'Two bolts', seed: 7, level: 3, aggregation: 'Summed' },
    time: 1.5,
  });
});

test('a link built by hand keeps its plus signs, equals signs and bare percent signs', () => {
  expect(parseLink('#src=That:%2050%%20*%20$ATK+1==51').source?.value).toBe('That: 50% * $ATK+1==51');
});

test.each(['#t=-1&seed=1.5&level=0', '#t=soon&seed=9007199254740993&level=x&aggregation=Other', '', '#&&='])(
  'a view that makes no sense is left out: %j',
  (fragment) => {
    expect(parseLink(fragment)).toEqual({ source: null, options: {}, time: undefined });
  },
);

test('any text survives a link', async () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.string(), fc.nat(), (value, scenario, seed) => {
    const link = { source: { kind: 'src' as const, value }, options: { scenario, seed } };
    expect(parseLink(formatLink(link))).toEqual(link);
  });
  await fc.assert(property, { seed: 1 });
});
