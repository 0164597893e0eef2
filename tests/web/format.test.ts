import { expect, test } from 'vitest';
import { loadEngine } from '#engine';
import { rounded } from '../../web/base/text/format.js';

const ROUNDINGS = [
  [157.232406, '157.23'],
  [1.005, '1.01'],
  [-1.995, '-2'],
  [0.333333, '0.333'],
  [0.016667, '0.0167'],
  [0.000004, '0.000004'],
  [123456789.125, '123456789.13'],
] as const;

test.each(ROUNDINGS)('the page and the engine both round %d to %s', async (value, text) => {
  const files = [{ name: 'Skill.yaml', text: `MainActions: [SendEvent: {Event: Ping, Amount: (${value})}]` }];
  const run = (await loadEngine()).workspace().load(files).start();
  run.advance();
  const [signal] = run.events([...run.findEvents({ kinds: ['Signal'] }).ids]);
  expect(rounded(value)).toBe(text);
  expect((signal?.message.brief ?? signal?.message.text)?.split(' ').at(-1)).toBe(text);
});
