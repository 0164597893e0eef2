/** A finished run as the panels see it: what is known at once, and lane data that arrives when it is asked for. */
import { createSubscriber } from 'svelte/reactivity';
import type { Lane, LaneData, UnitInfo } from '#engine';
import { clamp } from '../base/math.js';
import { decimal, rounded } from '../base/text/format.js';
import type { Remote } from './client.js';
import type { RunData } from './protocol.js';

/** The action is shown with this much after it, so that its last blow can sink in, and for this long at least. */
const ACTION_SECONDS = { after: 1, least: 4 };
/** Action that fills this much of its run is not worth setting apart. */
const MOST_OF_A_RUN = 0.75;
const ROOM_SECONDS = 10;

export class RunView {
  readonly remote: Remote;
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

  constructor(remote: Remote, data: RunData) {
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

  unit(index: number): UnitInfo | undefined {
    return this.units[index];
  }

  get tickRate(): number {
    return this.summary.tickRate;
  }

  /** A game's run starts where it was attached. */
  get firstTick(): number {
    return this.data.game?.firstTick ?? 0;
  }

  /** The first moment that the timeline has, and the last. One that is still growing has room to grow into. */
  get extent(): readonly [number, number] {
    const end = this.data.game?.isGrowing
      ? (Math.floor(this.duration / ROOM_SECONDS) + 1) * ROOM_SECONDS
      : this.duration;
    return [this.seconds(this.firstTick), end];
  }

  get duration(): number {
    return this.seconds(this.summary.lastTick);
  }

  /** How much of it is worth watching. */
  get actionSeconds(): number {
    if (this.data.game) return this.duration;
    const end = this.seconds(this.summary.lastActionTick);
    const span = Math.max(ACTION_SECONDS.least, Math.ceil(end + ACTION_SECONDS.after));
    return span < MOST_OF_A_RUN * this.duration ? span : this.duration;
  }

  /** An attribute's value in words; a share's, as a percentage. */
  reading(attribute: string, value: number, format = rounded): string {
    return this.summary.percentages.includes(attribute) ? `${format(value * 100)}%` : format(value);
  }

  /** For a tip: the exact value, if `reading` does not give that. */
  exactReading(attribute: string, value: number): string | undefined {
    const exact = this.reading(attribute, value, decimal);
    return exact === this.reading(attribute, value) ? undefined : exact;
  }

  seconds(tick: number): number {
    return tick / this.summary.tickRate;
  }

  /** The nearest tick, halves up, as the engine reads a time; the first or the last for any time outside. */
  tickAt(seconds: number): number {
    return clamp(Math.round(seconds * this.summary.tickRate), this.firstTick, this.summary.lastTick);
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
