/** Units are points and may stand on one another. Their tokens make room, so that each can be seen and clicked. */
import { distance, type Point } from '../../ui/gestures.js';

const ROUNDS = 8;
/** Sends each of several on the very same spot its own way. */
const GOLDEN_ANGLE = 2.39996;

/** Moves points apart until about `gap` lies between any two. Those with room already stay where they are. */
export function spread(points: readonly Point[], gap: number): readonly Point[] {
  let spots = points;
  for (let round = 0; round < ROUNDS; round++) {
    const before = spots;
    spots = before.map((spot, index) => nudged(spot, index, before, gap));
  }
  return spots;
}

function nudged(spot: Point, index: number, all: readonly Point[], gap: number): Point {
  let { x, y } = spot;
  all.forEach((other, otherIndex) => {
    const apart = distance(spot, other);
    if (otherIndex === index || apart >= gap) return;
    const angle = apart === 0 ? index * GOLDEN_ANGLE : Math.atan2(spot.y - other.y, spot.x - other.x);
    x += (Math.cos(angle) * (gap - apart)) / 3;
    y += (Math.sin(angle) * (gap - apart)) / 3;
  });
  return { x, y };
}
