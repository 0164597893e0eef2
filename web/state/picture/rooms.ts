/** Hands out room on a canvas, so that no two labels get the same. */
import { clamp } from '../../base/math.js';
import type { Point } from '../../ui/gestures.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Given by its middle. */
export interface Room extends Point, Size {}

/** Only the rooms in the same cells are compared, which keeps a crowd quick. */
const CELL = 64;

function overlap(one: Room, other: Room): boolean {
  return (
    Math.abs(one.x - other.x) * 2 < one.width + other.width && Math.abs(one.y - other.y) * 2 < one.height + other.height
  );
}

function cellsOf({ x, y, width, height }: Room): number[] {
  const cells = [];
  for (let column = Math.floor((x - width / 2) / CELL); column * CELL <= x + width / 2; column++) {
    for (let row = Math.floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++)
      cells.push(column * 1024 + row);
  }
  return cells;
}

export class Rooms {
  readonly #canvas: Size;
  readonly #taken = new Map<number, Room[]>();

  constructor(canvas: Size) {
    this.#canvas = canvas;
  }

  reserve(room: Room): void {
    for (const cell of cellsOf(room)) this.#taken.set(cell, [...(this.#taken.get(cell) ?? []), room]);
  }

  /** Takes the first of `places` that is free, once it has been pushed inside the canvas. */
  take({ width, height }: Size, places: readonly Point[]): Room | undefined {
    if (width > this.#canvas.width || height > this.#canvas.height) return undefined;
    for (const place of places) {
      const x = clamp(place.x, width / 2, this.#canvas.width - width / 2);
      const room = { x, y: clamp(place.y, height / 2, this.#canvas.height - height / 2), width, height };
      if (cellsOf(room).some((cell) => this.#taken.get(cell)?.some((other) => overlap(room, other)))) continue;
      this.reserve(room);
      return room;
    }
    return undefined;
  }
}
