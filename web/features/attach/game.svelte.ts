/** A game that is attached, or its recording: it feeds the mirror, and puts the mirror's run in the session. */
import type { MirrorPart, MirrorStatus } from '#engine';
import { fileNameFor, RECORDING_ENDING } from '../../base/project/names.js';
import { saveFile } from '../../base/save-file.js';
import { describeFailure } from '../../engine/connection.js';
import { RemoteGame } from '../../engine/game-client.js';
import type { RunData } from '../../engine/protocol.js';
import { RunView } from '../../engine/run-view.js';
import type { GameChoice, Session } from '../../state/session.svelte.js';
import { Edits } from './edits.svelte.js';
import { GameSocket } from './socket.svelte.js';
import { words } from './words.js';

/** Between looks at the stream; and after a slow look, this many times as long as it took. */
const REST = { leastMs: 150, times: 2 };
/** The playhead trails the game, so as to glide between looks, and jumps if it falls far behind. */
const LAG_SECONDS = { usual: 0.25, most: 1.5 };
const LIVE_SPAN_SECONDS = 20;

export class Game {
  status = $state.raw<MirrorStatus | null>(null);
  /** Why it went no further. */
  failure = $state('');
  /** The playhead keeps up with the game. */
  isLive = $state(false);
  readonly socket: GameSocket | undefined;
  readonly edits: Edits;
  readonly #session: Session;
  readonly #remote = new RemoteGame();
  #arrived: Blob[] = [];
  /** Some of the stream is not in the run on show. */
  #isBehind = false;
  /** The id of the part that was asked for. Otherwise it is the newest. */
  #chosen: number | undefined;
  #data: RunData | undefined;
  #isClosed = false;

  constructor(session: Session, choice: GameChoice) {
    this.#session = session;
    this.edits = new Edits(session, choice);
    if ('port' in choice) this.socket = new GameSocket(choice.port, (bytes) => this.#arrived.push(bytes));
    else this.#arrived.push(choice.recording);
    this.isLive = this.socket !== undefined;
    void this.#work();
  }

  close(): void {
    this.#isClosed = true;
    this.socket?.close();
    this.#remote.release();
  }

  goLive(): void {
    this.#chosen = undefined;
    this.#isBehind = this.isLive = true;
    this.#session.playhead.playing = true;
    this.#session.playhead.speed = 1;
  }

  choose(part: number): void {
    this.#chosen = part;
    this.isLive = false;
  }

  async send(): Promise<void> {
    const { files } = this.#session.draft;
    this.edits.noteSent(files);
    await this.#guard(async () => this.socket?.send(await this.#remote.edit(files)));
  }

  async save(): Promise<void> {
    const name = fileNameFor(this.#session.draft.title) + RECORDING_ENDING;
    await this.#guard(async () => saveFile(name, await this.#remote.recording()));
  }

  /** Loads the draft as the game would, for its problems and its definitions. */
  async check(): Promise<void> {
    const { recipe, runner } = this.#session;
    await this.#guard(async () => {
      const info = await this.#remote.check(recipe.files);
      if (recipe !== this.#session.recipe || this.#isClosed) return;
      runner.load = { info, recipe };
      if (info.ok) runner.info = info;
      this.#showRun();
    });
  }

  async #guard(action: () => Promise<void>): Promise<void> {
    await action().catch((error: unknown) => (this.failure ||= describeFailure(error)));
  }

  async #work(): Promise<void> {
    while (!this.#isClosed && !this.failure) {
      const began = performance.now();
      await this.#guard(() => this.#look());
      const rest = Math.max(REST.leastMs, REST.times * (performance.now() - began));
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.socket?.close();
  }

  async #look(): Promise<void> {
    const refusal = this.#arrived.length > 0 ? await this.#receive() : '';
    const part = this.#partToShow();
    const isAnother = part?.id !== this.status?.played?.id;
    // A run that is paused holds still, so that what is being read stays under the pointer.
    if (part && (isAnother || (this.#isBehind && this.#session.playhead.playing))) await this.#play(part, isAnother);
    if (refusal || (!part && !this.socket)) this.failure = refusal || words.emptyRecording;
  }

  async #receive(): Promise<string> {
    const before = this.status;
    const { status, refusal } = await this.#remote.receive(this.#arrived.splice(0));
    const files = status.filesVersion === (before?.filesVersion ?? 0) ? undefined : await this.#remote.files();
    if (this.#isClosed) return '';
    this.status = status;
    this.#isBehind = true;
    if (files) this.edits.arrive(files);
    if (status.reply && status.reply.number !== before?.reply?.number) {
      this.edits.reply = status.reply;
      if (status.reply.taken) this.goLive();
    }
    return refusal;
  }

  #partToShow(): MirrorPart | undefined {
    const { parts = [], played } = this.status ?? {};
    const kept = this.#chosen ?? (this.isLive ? undefined : played?.id);
    // The part on show may be too old to keep, and then stays as it is.
    return kept === undefined ? parts.at(-1) : (parts.find(({ id }) => id === kept) ?? played ?? undefined);
  }

  async #play(part: MirrorPart, isAnother: boolean): Promise<void> {
    const { playhead, viewport, selection } = this.#session;
    this.#isBehind = false;
    const { status, data } = await this.#remote.play(part.id);
    if (this.#isClosed) return;
    const isFirst = this.#data === undefined;
    const isGrowing = this.socket !== undefined && part.id === status.parts.at(-1)?.id;
    this.status = status;
    this.#data = { ...data, game: { firstTick: part.firstTick, isGrowing } };
    if (isFirst) this.#session.enterMirror();
    if (isAnother && selection.subject?.kind === 'event') selection.clear();
    this.#showRun();

    const end = data.summary.lastTick / part.tickRate;
    if (isAnother && this.isLive) viewport.show(end - LIVE_SPAN_SECONDS, LIVE_SPAN_SECONDS);
    else if (isAnother) viewport.fit();
    if (isAnother && !this.isLive) this.#session.replay();
    else if (this.isLive && (isFirst || end - playhead.seconds > LAG_SECONDS.most))
      playhead.restart(end - LAG_SECONDS.usual, true);
  }

  /** Its recipe is the session's only if it ran that very text, so that no line of another is lit up. */
  #showRun(): void {
    const { runner, recipe } = this.#session;
    if (!this.#data) return;
    const { parts = [], played } = this.status ?? {};
    const isOfLatest = !parts.some(({ id, start }) => id > (played?.id ?? 0) && start === 'reloaded');
    const ran = isOfLatest && !this.edits.differ ? recipe : { ...recipe, files: this.edits.running ?? [] };
    runner.show(new RunView(this.#remote.runOf(ran), this.#data));
  }
}
