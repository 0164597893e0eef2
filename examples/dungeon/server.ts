/** Keeps the clock, and puts the players' input in one order. Each page plays that input in a world of its own. */
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { loadHost, type Loss } from 'gaslab/host';
import { WebSocketServer, type WebSocket } from 'ws';
import { offerAttachment } from './attach.js';
import { makeWorld, play, type File, type News, type Order, type Request } from './rules.js';

const SAVE = 'dungeon.save';
const MOST_SEATS = 4;
const PAGE = new Map([
  ['/', { file: 'index.html', type: 'text/html' }],
  ['/page.js', { file: 'build/page.js', type: 'text/javascript' }],
]);

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: '4279' },
    attach: { type: 'boolean', default: false },
    'attach-port': { type: 'string', default: '4278' },
    sandbox: { type: 'string', multiple: true, default: ['http://127.0.0.1:4277', 'http://localhost:4277'] },
  },
});

const host = await loadHost();
let files: readonly File[] = [{ name: 'skills.yaml', text: readFileSync('skills.yaml', 'utf8') }];
const world = makeWorld(host, files);
const players = new Map<number, WebSocket>();
let orders: Order[] = [];
let paused = true;

function tell(news: News, sockets: Iterable<WebSocket> = players.values()): void {
  for (const socket of sockets) socket.send(JSON.stringify(news));
}

/** Joining late is loading a save. */
function start(seat: number, socket: WebSocket): void {
  tell({ kind: 'start', seat, files, save: Buffer.from(world.save()).toString('base64') }, [socket]);
}

function startAll(note: string, losses: readonly Loss[]): void {
  for (const [seat, socket] of players) start(seat, socket);
  for (const text of [note, ...losses.map(({ message }) => message.text)]) tell({ kind: 'note', text });
}

function grant(request: Request, seat: number): void {
  if (request.kind === 'walk' || request.kind === 'cast') {
    const { x, y } = request.point;
    if ([x, y].every((each) => Number.isFinite(each) && Math.abs(each) < 100)) orders.push({ ...request, seat });
  } else if (request.kind === 'pause') {
    paused = !paused;
  } else if (request.kind === 'save') {
    writeFileSync(SAVE, world.save());
    tell({ kind: 'note', text: `Saved at tick ${world.tick()}.` });
  } else {
    const losses = world.load(readFileSync(SAVE));
    paused = true;
    startAll(`Loaded tick ${world.tick()}.`, losses);
  }
}

function seatPlayer(socket: WebSocket): void {
  socket.on('error', (error) => console.error(String(error)));
  let seat = 0;
  while (players.has(seat)) seat++;
  if (seat === MOST_SEATS) return socket.close();
  players.set(seat, socket);
  start(seat, socket);
  socket.on('message', (message: Buffer) => {
    try {
      grant(JSON.parse(message.toString()) as Request, seat);
    } catch (error) {
      tell({ kind: 'note', text: String(error) }, [socket]);
    }
  });
  socket.on('close', () => {
    players.delete(seat);
    orders.push({ kind: 'walk', point: { x: 0, y: 0 }, seat });
    paused ||= players.size === 0;
  });
}

let due = 0;
setInterval(() => {
  const now = performance.now();
  // After a stall it does not race to catch up.
  for (due = Math.max(due, now - 100); due <= now && players.size > 0; due += 1000 / world.tickRate()) {
    const frame = { seats: Math.max(...players.keys()) + 1, orders, paused };
    orders = [];
    play(world, frame);
    tell({ kind: 'frame', frame, hash: world.hash().toString(16) });
  }
}, 4);

/** Another site can point a name of its own at this machine, but cannot make the browser call that name localhost. */
const isOwnPage = ({ headers: { host = '', origin } }: IncomingMessage) =>
  /^(localhost|127\.0\.0\.1):\d+$/.test(host) && origin === `http://${host}`;

const server = createServer(({ url = '' }, response) => {
  const part = PAGE.get(url);
  if (part) response.writeHead(200, { 'Content-Type': `${part.type}; charset=utf-8` }).end(readFileSync(part.file));
  else response.writeHead(404).end();
});
const verifyClient = ({ req }: { req: IncomingMessage }) => isOwnPage(req);
new WebSocketServer({ server, verifyClient, maxPayload: 1024 }).on('connection', seatPlayer);
await once(server.listen(Number(flags.port), '127.0.0.1'), 'listening');

if (flags.attach) {
  const port = await offerAttachment(host, world, {
    port: Number(flags['attach-port']),
    origins: flags.sandbox,
    onReload(reload) {
      files = reload.files;
      startAll('The sandbox has changed the rules.', reload.losses);
    },
  });
  console.log(`Attach at ${flags.sandbox[0] ?? ''}/#attach=${port}`);
}
console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
