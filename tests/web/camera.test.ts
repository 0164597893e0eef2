import { expect, test } from 'vitest';
import { Camera, fit } from '../../web/state/picture/camera.js';

const BOUNDS = { minX: -3, minY: 0, maxX: 30, maxY: 4 };
const camera = new Camera(fit(BOUNDS, 600, 300), 600, 300);

test('a fitted view holds every corner, with +y up', () => {
  const [low, high] = [camera.toCanvas({ x: -3, y: 0 }), camera.toCanvas({ x: 30, y: 4 })];
  expect([low.x > 0, high.x < 600, high.y > 0, high.y < low.y, low.y < 300]).toEqual([true, true, true, true, true]);
});

test('zooming keeps the point under the pointer still', () => {
  const pointer = { x: 120, y: 200 };
  const after = new Camera(camera.zoomed(2.5, pointer), 600, 300).toCanvas(camera.toPlane(pointer));
  expect(after.x).toBeCloseTo(pointer.x);
  expect(after.y).toBeCloseTo(pointer.y);
});

test('a lone unit is not magnified without end', () => {
  expect(fit({ minX: 0, minY: 0, maxX: 0, maxY: 0 }, 600, 300).scale).toBeLessThan(50);
});
