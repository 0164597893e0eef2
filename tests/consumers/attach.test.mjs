// The examples of attaching. GASLAB_ATTACH_NATIVE is the program, and GASLAB_ATTACH_CSHARP the assembly.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';

const SANDBOX = 'http://127.0.0.1:4277';
const FOLDER = join(import.meta.dirname, '../../examples/attach');
const GAMES = { 'C++': [process.env.GASLAB_ATTACH_NATIVE], 'C#': ['dotnet', process.env.GASLAB_ATTACH_CSHARP] };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function start(t, [program, ...first], ...flags) {
  const port = await freePort();
  const game = spawn(program, [...first, '--port', port, ...flags], {
    cwd: FOLDER,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  t.after(() => game.kill());
  const [said] = await Promise.race([once(game.stdout, 'data'), once(game, 'exit')]);
  assert.match(String(said), /^Fighting/);
  return { port, pid: game.pid };
}

/** The addresses that a process listens on, as Linux spells them. */
function listening(pid) {
  const own = readdirSync(`/proc/${pid}/fd`).map((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return 'closed meanwhile';
    }
  });
  return readdirSync(`/proc/${pid}/net`)
    .filter((table) => /^tcp6?$/.test(table))
    .flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, 'utf8').split('\n'))
    .map((line) => line.trim().split(/ +/))
    .filter((cells) => cells[3] === '0A' && own.includes(`socket:[${cells[9]}]`))
    .map((cells) => cells[1].split(':')[0]);
}

/** Null if it is refused. */
async function attach(port, origin) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, { headers: origin === undefined ? {} : { origin } });
  socket.binaryType = 'arraybuffer';
  let heard = '';
  socket.addEventListener('message', ({ data }) => (heard += Buffer.from(data).toString('latin1')));
  const hears = async (pattern) => {
    while (!pattern.test(heard)) await once(socket, 'message');
  };
  const [{ type }] = await Promise.race([once(socket, 'open'), once(socket, 'error')]);
  return type === 'open' ? { socket, hears } : null;
}

const record = (kind, body) => `${kind} ${Buffer.byteLength(body)}\n${body}\n`;
const editOf = (text) =>
  Buffer.from(`gaslab-edit 1\n${record('project', record('name', 'fight.yaml') + record('text', text))}`);

for (const [language, command] of Object.entries(GAMES)) {
  describe(language, { timeout: 40_000 }, () => {
    test('nothing listens without the flag', async (t) => {
      const { port, pid } = await start(t, command);
      if (process.platform === 'linux') assert.deepEqual(listening(pid), []);
      assert.equal(await attach(port, SANDBOX), null);
    });

    test('only the sandbox gets in, and only on loopback', async (t) => {
      const { port, pid } = await start(t, command, '--attach');
      if (process.platform === 'linux') assert.deepEqual(listening(pid), ['0100007F']);
      for (const origin of [undefined, '', 'null', 'https://example.invalid', `${SANDBOX}0`, SANDBOX.slice(0, -1)])
        assert.equal(await attach(port, origin), null, origin);
      for (const origin of [SANDBOX, 'http://localhost:4277'])
        await (await attach(port, origin)).hears(/^gaslab-stream 1\n[^]*Firebolt[^]* step/);
    });

    test('another origin gets in if it is named, and its edit is taken', async (t) => {
      const { port } = await start(t, command, '--attach', '--origin', 'http://localhost:5173');
      assert.equal(await attach(port, SANDBOX), null);
      const stranger = await attach(port, 'http://localhost:5173');
      stranger.socket.send(Buffer.from('no edit'));
      await Promise.race([once(stranger.socket, 'close'), once(stranger.socket, 'error')]);

      const { socket, hears } = await attach(port, 'http://localhost:5173');
      // Long enough to arrive in pieces.
      const text = readFileSync(join(FOLDER, 'fight.yaml'), 'utf8') + '# Filler.\n'.repeat(40_000);
      socket.send(editOf(text.replace('Damage: 150', 'Damage: 4321')));
      await hears(/Damage: 4321[^]*"taken":true/);
    });
  });
}
