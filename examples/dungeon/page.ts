/** A player's page: it plays the server's frames in its own world, and sends what the player does. */
import { loadHost, type Event, type Point, type World } from 'gaslab/host';
import { canvas, draw, placeOf, showBlow } from './draw.js';
import { element, KEYS, note, showHud, showSync } from './hud.js';
import { heroesOf, hotbarOf, makeWorld, play, type News, type Request } from './rules.js';

const host = await loadHost();
const socket = new WebSocket(`ws://${location.host}`);
const held = new Set<string>();
let world: World | undefined;
let seat = 0;
let pointer: Point = { x: 0, y: 0 };

function send(request: Request): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

function onEvent(event: Event): void {
  if (!world) return;
  const { name, position } = world.unit(event.unit);
  if (event.kind === 'Damage') showBlow(position, event.amount, event.tick);
  if (event.kind === 'Death') note(`${name} fell to ${event.effect || event.ability}.`);
  if (event.kind === 'Blocked' && event.subject === '') note(`${name} hit a wall.`);
}

socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
  const news = JSON.parse(data) as News;
  if (news.kind === 'note') {
    note(news.text);
  } else if (news.kind === 'start') {
    world?.dispose();
    world = makeWorld(host, news.files, { onEvent });
    world.load(Uint8Array.from(atob(news.save), (letter) => letter.charCodeAt(0)));
    seat = news.seat;
    steer();
  } else if (world) {
    play(world, news.frame);
    showSync(world, news.hash, news.frame.paused);
  }
});
socket.addEventListener('close', () => note('The server has gone, or is full.'));

function steer(): void {
  const axis = (less: string, more: string) => Number(held.has(more)) - Number(held.has(less));
  send({ kind: 'walk', point: { x: axis('KeyA', 'KeyD'), y: axis('KeyS', 'KeyW') } });
}

function cast(slot: number): void {
  const hero = world && heroesOf(world)[seat];
  const view = world && hero && hotbarOf(world, hero)[slot];
  if (!world || !hero || !view) return;
  const aim = view.targeting === 'Point' ? { point: pointer } : {};
  if (world.canActivate(hero, view.ability, aim).startsWith('Fail')) {
    const reasons = world.whyNot(hero, view.ability, aim).map(({ message }) => message.brief || message.text);
    note(`${view.name}: ${reasons.join('; ')}.`);
  } else {
    send({ kind: 'cast', slot, point: pointer });
  }
}

addEventListener('keydown', (event) => {
  const slot = KEYS.findIndex(({ code }) => code === event.code);
  if (slot >= 0) event.preventDefault();
  if (event.repeat) return;
  held.add(event.code);
  if (slot >= 0) cast(slot);
  else if (event.code === 'KeyP') send({ kind: 'pause' });
  else steer();
});
addEventListener('keyup', ({ code }) => {
  held.delete(code);
  steer();
});
addEventListener('blur', () => {
  held.clear();
  steer();
});
canvas.addEventListener('pointermove', (event) => (pointer = placeOf(event)));
canvas.addEventListener('pointerdown', () => cast(0));
for (const kind of ['pause', 'save', 'load'] as const) {
  element(kind).addEventListener('click', () => {
    send({ kind });
    // Or Space would press it again.
    element(kind).blur();
  });
}

requestAnimationFrame(function show() {
  const hero = world && heroesOf(world)[seat];
  if (world && hero) {
    draw(world, hero);
    showHud(world, hero);
  }
  requestAnimationFrame(show);
});
