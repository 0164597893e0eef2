import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Indexer, UNCHANGED } from '../../web/features/clip/gif/indexer.js';

const COLORS = [
  [15, 18, 25],
  [255, 196, 87],
  [255, 0, 255],
  [0, 0, 0],
];

const rgbaOf = (picture: number[]) => Uint8Array.from(picture.flatMap((at) => [...(COLORS[at] ?? []), 255])).buffer;

test('frames laid over one another give each picture, and hold only what changed', async () => {
  const picture = fc.array(fc.nat(COLORS.length - 1), { minLength: 24, maxLength: 24 });
  const property = fc.property(fc.array(picture, { minLength: 1, maxLength: 6 }), (pictures) => {
    const indexer = new Indexer();
    for (const each of pictures) indexer.sample(rgbaOf(each));
    const palette = indexer.choosePalette();
    let shown: number[] = [];
    for (const [number, each] of pictures.entries()) {
      const frame = [...indexer.index(rgbaOf(each))];
      shown = frame.map((index, at) => (index === UNCHANGED ? (shown[at] ?? NaN) : index));
      expect(shown.map((index) => palette[index])).toEqual(each.map((at) => COLORS[at]));
      expect(frame.map((index) => index === UNCHANGED)).toEqual(
        each.map((it, at) => it === pictures[number - 1]?.[at]),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
