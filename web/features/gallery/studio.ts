/** Runs samples for their cards, one at a time, in a worker that the project's own run does not wait for. */
import type { Sample } from 'virtual:samples';
import type { ArenaFrame } from '#engine';
import { Connection } from '../../engine/connection.js';
import type { ReadArguments, ReadName, ReadResult } from '../../engine/worker/reads.js';
import { bestStretch, TELLING_KINDS } from './highlight.js';
import { Reel } from './reel.js';

/** Each run takes the place of the last, so the worker never holds more than one. */
const RUN = 1;
/** The moments between are blended. */
const FRAMES_A_SECOND = 15;
const MOST_EVENTS = 600;

export class Studio {
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Null if it is no longer wanted when its turn comes. */
  film(sample: Sample, signal: AbortSignal): Promise<Reel | null> {
    const files = sample.load();
    const reel = this.#queue.then(async () => this.#film((await files).default, signal));
    this.#queue = Promise.allSettled([reel, files]);
    return reel;
  }

  close(): void {
    this.#connection?.close();
  }

  async #film(files: Awaited<ReturnType<Sample['load']>>['default'], signal: AbortSignal): Promise<Reel | null> {
    if (signal.aborted) return null;
    const connection = this.#connection?.alive ? this.#connection : (this.#connection = new Connection());
    const summary = (await connection.run(RUN, { files, options: {} }))?.run?.summary;
    if (!summary) return null;
    const read = <Name extends ReadName>(name: Name, ...args: ReadArguments<Name>) =>
      connection.call((host) => host.read(RUN, name, args)) as Promise<ReadResult<Name>>;

    const { units, tickRate, lastTick } = summary;
    const { ids } = await read('findEvents', { kinds: TELLING_KINDS });
    const [from, to] = bestStretch(await read('events', [...ids.subarray(0, MOST_EVENTS)]), tickRate, lastTick);
    const step = Math.ceil(tickRate / FRAMES_A_SECOND);
    const frames: Promise<ArenaFrame>[] = [];
    for (let tick = from; tick <= to; tick += step) frames.push(read('arenaAt', tick));
    const teams = [...new Set(units.map(({ team }) => team))];
    return new Reel({ unit: (index) => units[index], teams, tickRate }, await Promise.all(frames));
  }
}
