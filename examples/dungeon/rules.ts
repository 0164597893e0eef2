/** What the server and every page play alike. All that it remembers is in the world, so a save has all of it. */
import type { Host, Listeners, Point, Queries, UnitId, World } from 'gaslab/host';
import { physicsOf, SHRINE } from './level.js';

export interface File {
  readonly name: string;
  readonly text: string;
}

/** A `walk` has a heading, which is zero at rest. */
export type Input = { kind: 'walk'; point: Point } | { kind: 'cast'; slot: number; point: Point };
export type Request = Input | { kind: 'pause' | 'save' | 'load' };
export type Order = Input & { seat: number };

/** One tick's input. While the game is paused, orders are obeyed but no time passes. */
export interface Frame {
  readonly seats: number;
  readonly orders: readonly Order[];
  readonly paused: boolean;
}

/** A page gets a `start` when it joins, and whenever the world jumps: by a load, or an edit from the sandbox. */
export type News =
  | { kind: 'start'; seat: number; files: readonly File[]; save: string }
  | { kind: 'frame'; frame: Frame; hash: string }
  | { kind: 'note'; text: string };

export function makeWorld(host: Host, files: readonly File[], listeners: Listeners = {}): World {
  const workspace = host.workspaceWith({
    actions: [{ name: 'ToShrine', run: (world, { target }) => world.setPosition(target, SHRINE) }],
  });
  const project = workspace.load(files);
  for (const { message } of project.info.diagnostics) console.warn(message.text);
  const world = host.world(project);
  world.listen({ ...physicsOf(world), ...listeners });
  project.dispose();
  workspace.dispose();
  return world;
}

const teamOf = (world: Queries, team: string) => world.units().filter((unit) => world.unit(unit).team === team);
/** By seat. */
export const heroesOf = (world: Queries) => teamOf(world, 'Heroes');
export const hotbarOf = (world: Queries, hero: UnitId) =>
  world.abilities(hero).filter(({ hasButton, name }) => hasButton && name !== 'Attack');

function obey(world: World, order: Order): void {
  const hero = heroesOf(world)[order.seat];
  if (!hero) return;
  const { x, y } = order.point;
  if (order.kind === 'cast') {
    const slot = hotbarOf(world, hero)[order.slot];
    if (slot) world.activate(hero, slot.ability, slot.targeting === 'Point' ? { point: order.point } : {});
  } else if (x === 0 && y === 0) {
    world.stopWalking(hero);
  } else {
    world.walk(hero, { x: x * 1000, y: y * 1000 });
  }
}

/** Once either side has fallen, the next wave comes. The heroes rise again, and a level higher if they won. */
function nextWave(world: World): void {
  const [heroes, monsters] = [heroesOf(world), teamOf(world, 'Monsters')];
  const stands = (team: UnitId[]) => team.some((unit) => world.unit(unit).alive);
  if (stands(heroes) && stands(monsters)) return;
  const won = stands(heroes) && monsters.length > 0;
  const level = Math.max(1, ...monsters.map((unit) => world.unit(unit).level)) + Number(won);
  for (const monster of monsters) world.removeUnit(monster);
  for (const hero of heroes) {
    world.setLevel(hero, level);
    if (world.revive(hero)) world.setPosition(hero, SHRINE);
  }
  for (let i = 0; i < Math.min(3 + level, 10); i++) {
    const preset = world.findPreset(['Goblin', 'Archer', 'Goblin', 'Ogre'][i % 4] ?? 'Goblin');
    world.addUnit({ preset, team: 'Monsters', level, position: { x: 10.5 - (i % 2), y: ((i * 7) % 12) - 5.5 } });
  }
}

export function play(world: World, { seats, orders, paused }: Frame): void {
  for (let seat = heroesOf(world).length; seat < seats; seat++) {
    const position = { x: SHRINE.x, y: SHRINE.y - 1.5 * seat };
    world.addUnit({ preset: world.findPreset('Mage'), team: 'Heroes', position });
  }
  for (const order of orders) obey(world, order);
  if (world.tick() % (3 * world.tickRate()) === 0) nextWave(world);
  if (!paused) world.step();
}
