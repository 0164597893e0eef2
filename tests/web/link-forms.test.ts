import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatView, parseLink, type Link } from '../../web/base/link/link.js';

const FRAGMENTS = [
  '#p=1.eJwL-_x',
  '#p=1.eJwL&scenario=Two%20bolts%20(late)&select=dummy.HP&t=1.5',
  '#sample=arc-relay',
  '#lesson=tags&embed=1',
  `#src=${encodeURIComponent('MainActions: [{Damage: 5}]')}`,
  `#src=${encodeURIComponent('MainActions:\n  - ApplyEffect: Burning')}`,
  `#src=${encodeURIComponent('# A comment\nCooldown: 2\n')}`,
];

test('a link gives its selection, and whether it is an embed', () => {
  expect(parseLink('#p=1.abc&select=dummy.HP&embed=1')).toEqual({
    source: { kind: 'p', value: '1.abc' },
    options: {},
    select: 'dummy.HP',
    embed: true,
  });
  expect(parseLink('#sample=a&embed=0').embed).toBeUndefined();
});

test.each(FRAGMENTS)('%s opens with the end of a sentence after it', (fragment) => {
  for (const end of ['.', ',', ')', ').', '.)', ']', '>', '%3E', '%29', '%E3%80%82', '%EF%BC%89%E3%80%82']) {
    expect(parseLink(fragment + end), end).toEqual(parseLink(fragment));
  }
});

test.each(FRAGMENTS)('%s opens after a chat app has encoded it', (fragment) => {
  const once = encodeURIComponent(fragment.slice(1));
  const marksToo = once.replace(/[._-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  for (const encoded of [once, marksToo, encodeURIComponent(once), fragment.slice(1).replaceAll('&', '&amp;')]) {
    expect(parseLink(`#${encoded}`), encoded).toEqual(parseLink(fragment));
  }
});

test.each([
  'MainActions: [{Damage: 5}]',
  'MainActions: [\n  {Damage: 5}\n]',
  'Cooldown: max(1, 2)',
  'Cooldown: 2 # Two seconds.',
  'Description: It burns.',
  'Description: >\n  It burns for a while.',
  'Cooldown: 2\n...',
])('a link built by hand keeps the end of %j', (yaml) => {
  expect(parseLink(`#src=${encodeURIComponent(yaml)}`).source?.value).toBe(yaml);
});

test('any view survives a link, even one that ends in punctuation', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '.', ')', '(', '&', '=', '%', '3d', 'amp;', '。', ' ', '好') });
  const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const links = fc.record<Link>({
    source: fc.record({ kind: fc.constantFrom('p', 'src', 'sample'), value: text }),
    options: fc.record({ scenario: maybe(text), seed: maybe(fc.nat()), set: maybe(text) }),
    time: maybe(fc.nat(1e6).map((hundredths) => hundredths / 100)),
    select: maybe(text),
    embed: maybe(fc.constant(true)),
  });
  const property = fc.property(links, (link) => {
    expect(parseLink(formatView(link))).toEqual(link);
  });
  await fc.assert(property, { seed: 1, numRuns: 1_000 });
});
