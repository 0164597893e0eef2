/** A game that runs in the test, one call at a time, behind a pretended socket. */
import { readFileSync } from 'node:fs';
import type { Page, WebSocketRoute } from '@playwright/test';
import { loadHost, type Stream } from '../../wasm/src/host/index.js';

const host = await loadHost({
  wasmBinary: new Uint8Array(readFileSync(new URL('../../wasm/build/gaslab.wasm', import.meta.url))).buffer,
});

export const PORT = 4278;

/** `Roar` is the game's own, and the project does not declare it. */
export const SKILLS = `Effects:
  Fury: {Duration: Infinite, AddAttributes: {ATK: 5}}
Abilities:
  Smash: {Cooldown: 1, MainActions: [Damage: 400, Roar]}
Presets:
  Orc: {Abilities: [Smash]}
  Goblin: {Team: Red}
`;

export class Game {
  readonly world;
  readonly orc;
  readonly goblin;
  #attached: { socket: WebSocketRoute; stream: Stream } | undefined;

  constructor() {
    const workspace = host.workspaceWith({
      actions: [
        {
          name: 'Roar',
          help: '',
          fields: [],
          run: (world, { self }) => void world.applyEffect(self, { effect: world.findEffect('Fury') }),
        },
      ],
    });
    this.world = host.world(workspace.load([{ name: '../data/skills.yaml', text: SKILLS }]));
    this.orc = this.world.addUnit({ preset: this.world.findPreset('Orc') });
    this.goblin = this.world.addUnit({ preset: this.world.findPreset('Goblin'), position: { x: 2, y: 0 } });
  }

  get health(): number {
    return this.world.current(this.goblin, this.world.findAttribute('HP'));
  }

  async listen(page: Page): Promise<void> {
    await page.routeWebSocket(`ws://127.0.0.1:${PORT}/`, (socket) => {
      const stream = host.stream(this.world);
      this.#attached = { socket, stream };
      socket.onMessage((message) => {
        stream.receive(Buffer.from(message))?.project.dispose();
        this.step(0);
      });
      this.step(0);
    });
  }

  step(ticks: number): void {
    this.world.step(ticks);
    this.#attached?.socket.send(Buffer.from(this.#attached.stream.take()));
  }

  /** It takes a second. */
  smash(): void {
    this.world.activate(this.orc, this.world.findAbility('Smash'), { target: this.goblin });
    this.step(60);
  }

  async hangUp(): Promise<void> {
    await this.#attached?.socket.close();
  }
}
