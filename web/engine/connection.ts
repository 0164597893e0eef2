/** One worker's life: it ends when the engine crashes or stops answering, and then every open call fails. */
import { wrap, type Remote } from 'comlink';
import { engineWording, t, wholeEngineWording } from '../base/text/index.js';
import { applyPatch, NO_EDITION } from './definition-patches.js';
import type { Host } from './worker/host.js';
import type { Outcome, Recipe } from './protocol.js';
import { startWorker } from './start-worker.js';

const PING_MS = 1_000;
/** Counted in pings rather than in time, so that waking a laptop does not look like a hang. */
const MISSED_PINGS_OF_A_HANG = 6;

export class EngineLost extends Error {
  readonly reason: 'hung' | 'crashed';

  constructor(reason: 'hung' | 'crashed') {
    super(`The engine ${reason}.`);
    this.reason = reason;
  }
}

export function describeFailure(error: unknown): string {
  if (error instanceof EngineLost) return t.status[error.reason];
  return t.status.refused(error instanceof Error ? error.message : String(error));
}

export class Connection {
  readonly #worker: Worker;
  readonly #host: Remote<Host>;
  /** Comlink never settles a call to a worker that has ended, so each one's `reject` is kept here. */
  readonly #open = new Set<(error: EngineLost) => void>();
  readonly #watchdog = setInterval(() => this.#checkPulse(), PING_MS);
  #edition = NO_EDITION;
  #missedPings = 0;
  #patientCalls = 0;
  #lost: EngineLost | null = null;
  #learning: Promise<boolean> | undefined;

  /** A `hasty` one starts with the everyday wording alone, and leaves `learnAllWords` to its user. */
  constructor({ hasty = false, engine }: { hasty?: boolean; engine?: WebAssembly.Module } = {}) {
    this.#worker = startWorker(engine);
    this.#host = wrap<Host>(this.#worker);
    this.#worker.addEventListener('error', () => this.#end('crashed'));
    // An engine that fails to load is reported by the call that comes next.
    this.#host.setWording(engineWording).catch(() => undefined);
    if (!hasty) void this.learnAllWords();
  }

  get isHasty(): boolean {
    return this.#learning === undefined;
  }

  /** Says whether there were more. Later calls wait for them. */
  learnAllWords(): Promise<boolean> {
    return (this.#learning ??= wholeEngineWording().then((wording) => {
      if (wording) this.#host.setWording(wording).catch(() => undefined);
      return wording !== null;
    }));
  }

  get alive(): boolean {
    return this.#lost === null;
  }

  /** A `patient` call is known to be long, and is not taken for a hang. */
  async call<Result>(action: (host: Remote<Host>) => Promise<Result>, patient = false): Promise<Result> {
    if (this.#learning) await this.#learning;
    if (this.#lost) throw this.#lost;
    let abandon: (error: EngineLost) => void = () => undefined;
    this.#patientCalls += Number(patient);
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.#open.add((abandon = reject));
        action(this.#host).then(resolve, (error: unknown) => (isRefusal(error) ? reject(error) : this.#end('crashed')));
      });
    } finally {
      this.#open.delete(abandon);
      this.#patientCalls -= Number(patient);
    }
  }

  /** Null if the id was released before the run was over. */
  async run(id: number, recipe: Recipe): Promise<Outcome | null> {
    const known = this.#edition;
    const answer = await this.call((host) => host.runAgainst(known.number, id, recipe));
    if (!answer) return null;
    this.#edition = applyPatch(known, answer.patch);
    return { ...answer.outcome, info: { ...answer.outcome.info, definitions: this.#edition.definitions } };
  }

  close(): void {
    this.#end('crashed');
  }

  #checkPulse(): void {
    if (this.#open.size === 0 || this.#patientCalls > 0) this.#missedPings = 0;
    else if (++this.#missedPings > MISSED_PINGS_OF_A_HANG) this.#end('hung');
    else void this.#host.ping().then(() => (this.#missedPings = 0));
  }

  #end(reason: EngineLost['reason']): void {
    this.#lost = new EngineLost(reason);
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    for (const reject of this.#open) reject(this.#lost);
  }
}

/** A trap, an abort or a stack overflow leaves the module's memory in no state to go on; a plain `Error` is a refusal. */
function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Error';
}
