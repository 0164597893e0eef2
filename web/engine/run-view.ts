/** A finished run as the panels see it: what is known at once, and lane data that arrives when it is asked for. */
import { createSubscriber } from 'svelte/reactivity';
import type { Lane, LaneData, UnitInfo } from '#engine';
import type { RemoteRun } from './client.js';
import type { RunData } from './protocol.js';

export class RunView {
  readonly remote: RemoteRun;
  readonly data: RunData;
  /** For each unit, the indexes of its lanes. */
  readonly lanesOfUnit: readonly (readonly number[])[];
  readonly teams: readonly string[];
  readonly #laneByKey: ReadonlyMap<string, number>;
  readonly #laneData: (LaneData | 'asked' | undefined)[];
  #wanted: number[] = [];
  #announce: (() => void) | undefined;
  readonly #awaitArrival = createSubscriber((update) => {
    this.#announce = update;
  });

  constructor(remote: RemoteRun, data: RunData) {
    this.remote = remote;
    this.data = data;
    this.#laneData = [...data.laneData];
    this.#laneByKey = indexBy(data.lanes, (lane) => this.laneKey(lane));
    const lanesOfUnit = this.units.map((): number[] => []);
    data.lanes.forEach((lane, index) => lanesOfUnit[lane.unit]?.push(index));
    this.lanesOfUnit = lanesOfUnit;
    this.teams = [...indexBy(this.units, (unit) => unit.team).keys()];
  }

  get summary() {
    return this.data.summary;
  }

  get units(): readonly UnitInfo[] {
    return this.summary.units;
  }

  get duration(): number {
    return this.seconds(this.summary.lastTick);
  }

  seconds(tick: number): number {
    return tick / this.summary.tickRate;
  }

  /** The nearest tick, halves up, as the engine reads a time; the last one for any time past the end. */
  tickAt(seconds: number): number {
    return Math.min(this.summary.lastTick, Math.round(seconds * this.summary.tickRate));
  }

  unitName(unit: number | null): string {
    return unit === null ? '' : (this.units[unit]?.name ?? '');
  }

  /** Indexes change from run to run, so whatever outlives a run holds a unit by name. */
  unitNamed(name: string | null): number | undefined {
    const index = this.units.findIndex((unit) => unit.name === name);
    return index < 0 ? undefined : index;
  }

  laneKey(lane: Pick<Lane, 'unit' | 'kind' | 'name'>): string {
    return `${this.unitName(lane.unit)}\n${lane.kind}\n${lane.name}`;
  }

  laneWithKey(key: string): number | undefined {
    return this.#laneByKey.get(key);
  }

  /** Undefined until it has arrived; whatever read it then runs again. */
  laneData(lane: number): LaneData | undefined {
    const data = this.#laneData[lane];
    if (typeof data === 'object') return data;
    if (data === undefined) {
      this.#laneData[lane] = 'asked';
      if (this.#wanted.push(lane) === 1) queueMicrotask(() => void this.#fetchWanted());
    }
    this.#awaitArrival();
    return undefined;
  }

  async fetchLanes(lanes: number[]): Promise<void> {
    const missing = lanes.filter((lane) => typeof this.#laneData[lane] !== 'object');
    const answers = await this.remote.read('laneData', missing);
    missing.forEach((lane, index) => (this.#laneData[lane] = answers[index]));
    this.#announce?.();
  }

  async #fetchWanted(): Promise<void> {
    const lanes = this.#wanted;
    this.#wanted = [];
    await this.fetchLanes(lanes).catch((error: unknown) => {
      this.remote.complain(error);
      for (const lane of lanes) this.#laneData[lane] = undefined;
    });
  }
}

function indexBy<Item>(items: readonly Item[], key: (item: Item) => string): ReadonlyMap<string, number> {
  return new Map(items.map((item, index) => [key(item), index]));
}
