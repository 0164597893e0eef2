/** The game's own walls, of which the engine knows nothing. Every peer must work them out alike. */
import type { Listeners, PendingMove, Point, Queries } from 'gaslab/host';

type Axis = keyof Point;
export type Box = Readonly<Record<Axis, readonly [low: number, high: number]>>;

export const ROOM: Box = { x: [-12, 12], y: [-7, 7] };
export const SHRINE: Point = { x: -9.5, y: 0 };
export const WALLS: readonly Box[] = [
  { x: [-6, -5], y: [-2, 2] },
  { x: [-2, 3], y: [2.5, 3.5] },
  { x: [-2, 3], y: [-3.5, -2.5] },
  { x: [6, 8], y: [-1, 1] },
];
const EDGES: readonly Box[] = [
  { x: [-20, -12], y: [-20, 20] },
  { x: [12, 20], y: [-20, 20] },
  { x: [-20, 20], y: [-20, -7] },
  { x: [-20, 20], y: [7, 20] },
];
/** The engine rounds a position to a millionth, so what rests on a wall may be just inside it. */
const SLACK = 1e-3;

interface Contact {
  /** How much of the way comes before it. */
  readonly share: number;
  readonly at: Point;
  /** The wall's face runs along this. */
  readonly along: Axis;
  readonly box: Box;
}

function contactWith(box: Box, from: Point, to: Point, radius: number): Contact[] {
  return (['x', 'y'] as const).flatMap((across) => {
    const along = across === 'x' ? 'y' : 'x';
    const way = to[across] - from[across];
    const face = way > 0 ? box[across][0] - radius : box[across][1] + radius;
    const gap = (face - from[across]) * Math.sign(way);
    if (gap < -SLACK || gap >= Math.abs(way)) return [];
    const share = Math.max(0, gap) / Math.abs(way);
    const side = from[along] + (to[along] - from[along]) * share;
    // It looks a little further on, or it would slip in at the very corner.
    const next = side + Math.sign(to[along] - from[along]) * SLACK;
    const touches = next > box[along][0] - radius && next < box[along][1] + radius;
    return touches ? [{ share, at: { ...from, [across]: face, [along]: side }, along, box }] : [];
  });
}

function firstContact(from: Point, to: Point, radius: number): Contact | undefined {
  const contacts = [...WALLS, ...EDGES].flatMap((box) => contactWith(box, from, to, radius));
  return contacts.sort((a, b) => a.share - b.share)[0];
}

/** A monster goes round a wall, and keeps the wall's middle on the side where it is. */
function detour({ from, to }: PendingMove, { at, along, box }: Contact): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const out = { x: at.x - (box.x[0] + box.x[1]) / 2, y: at.y - (box.y[0] + box.y[1]) / 2 };
  const turn = dy * out.x > dx * out.y ? 1 : -1;
  // Not `Math.hypot`, whose last digit may differ between browsers.
  return at[along] + turn * Math.sign(along === 'x' ? -out.y : out.x) * Math.sqrt(dx * dx + dy * dy);
}

function slide(world: Queries, move: PendingMove, contact: Contact): Point {
  const { at, along } = contact;
  const isMonster = world.unit(move.unit).team === 'Monsters';
  const end = { ...at, [along]: isMonster ? detour(move, contact) : move.to[along] };
  return firstContact(at, end, move.radius)?.at ?? end;
}

export function physicsOf(world: Queries): Listeners {
  return {
    adjustMove(move) {
      const contact = firstContact(move.from, move.to, move.radius);
      if (!contact) return null;
      if (move.kind !== 'Walk') return { at: contact.at };
      return { at: slide(world, move, contact), slides: true };
    },
    blockFlight: ({ from, to }) => firstContact(from, to, 0)?.at,
  };
}
