/** One worker's life: it ends when the engine crashes or stops answering, and then every open call fails. */
import { wrap, type Remote } from 'comlink';
import type { Definition, FileChanges, SourceFile } from '#engine';
// Not from the index, which would bring the module's glue into the page as well as its worker.
import { changesBetween, spliced } from '#engine/project';
import { engineWording, loadToolWording, t } from '../base/text/index.js';
import './as-json.js';
import type { Host } from './worker/host.js';
import type { ToolHost } from './worker/tool-host.js';
import type { Outcome, Recipe } from './protocol.js';
import { startToolWorker, startWorker } from './start-worker.js';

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

/** The second half lets a call that any host answers be typed, whichever host this is. */
type Far<Served> = Remote<Served> & Remote<Host>;

export class Connection<Served extends Host = Host> {
  readonly #worker: Worker;
  readonly #host: Far<Served>;
  /** Every call waits for this, and so they keep their order. */
  readonly #worded: Promise<void>;
  /** Comlink never settles a call to a worker that has ended, so each one's `reject` is kept here. */
  readonly #open = new Set<(error: EngineLost) => void>();
  readonly #watchdog = setInterval(() => this.#checkPulse(), PING_MS);
  /** What the worker has, and what it last made of that. */
  #files: readonly SourceFile[] = [];
  #definitions: readonly Definition[] = [];
  #missedPings = 0;
  #patientCalls = 0;
  #lost: EngineLost | null = null;

  constructor(worker = startWorker(), wording = Promise.resolve(engineWording)) {
    this.#worker = worker;
    this.#host = wrap<Served>(worker);
    this.#worker.addEventListener('error', () => this.#end('crashed'));
    // An engine that fails to load is reported by the call that comes next.
    this.#worded = wording.then((words) => void this.#host.setWording(words).catch(() => undefined));
  }

  get alive(): boolean {
    return this.#lost === null;
  }

  /** A `patient` call is known to be long, and is not taken for a hang. */
  async call<Result>(action: (host: Far<Served>) => Promise<Result>, patient = false): Promise<Result> {
    if (this.#lost) throw this.#lost;
    let abandon: (error: EngineLost) => void = () => undefined;
    this.#patientCalls += Number(patient);
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.#open.add((abandon = reject));
        this.#worded
          .then(() => action(this.#host))
          .then(resolve, (error: unknown) => (isRefusal(error) ? reject(error) : this.#end('crashed')));
      });
    } finally {
      this.#open.delete(abandon);
      this.#patientCalls -= Number(patient);
    }
  }

  /** Null if the id was released before the run was over. */
  async run(id: number, { files, options }: Recipe): Promise<Outcome | null> {
    const [info, run] = await Promise.all([this.#load(files), this.call((host) => host.run(id, options))]);
    return run === undefined ? null : { info, run };
  }

  /** A call that also brings the worker's files up to these. */
  callWith<Result>(
    files: readonly SourceFile[],
    action: (host: Far<Served>, changes: FileChanges) => Promise<Result>,
    patient = false,
  ): Promise<Result> {
    const changes = changesBetween(this.#files, files);
    this.#files = files;
    return this.call((host) => action(host, changes), patient);
  }

  /** Loads are answered in the order that they were asked for, so each builds on the one before. */
  async #load(files: readonly SourceFile[]): Promise<Outcome['info']> {
    const { changes, ...info } = await this.callWith(files, (host, edits) => host.load(edits));
    this.#definitions = spliced(this.#definitions, changes);
    return { ...info, definitions: this.#definitions };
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

export type ToolConnection = Connection<ToolHost>;

export function connectTools(engine?: WebAssembly.Module): ToolConnection {
  return new Connection(startToolWorker(engine), loadToolWording());
}

/** A trap, an abort or a stack overflow leaves the module's memory in no state to go on; a plain `Error` is a refusal. */
function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Error';
}
