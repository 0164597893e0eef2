/** The view's state. It outlives the view, so that opening a run and coming back loses nothing. */
import { createContext } from 'svelte';
import type { Knob, MeasureSummary } from '#engine';
import type { Draft } from '../../state/document/draft.svelte.js';
import type { Session } from '../../state/session.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import type { BatchRecipe } from '../../engine/worker/batch-host.js';
import { Job } from './work/job.svelte.js';
import { headlineOf } from './measures/measures.js';
import { formatOverrides, type Overrides } from '../../base/link/overrides.js';
import { Pool } from './work/pool.js';
import { rangeAround, spell, type Range } from './knobs/ranges.js';
import { isSameRecipe, recipeOf } from './work/recipes.js';
import { compare, playMany, solve, sweep, type Question } from './work/work.js';
import { words } from './words.js';
import { SvelteMap } from 'svelte/reactivity';

export const TABS = ['runs', 'sweep', 'compare', 'solve'] as const;
export type Tab = (typeof TABS)[number];

export const [useLab, provideLab] = createContext<Lab>();

let latest: { draft: Draft; lab: Lab } | undefined;

export function labOf(session: Session): Lab {
  if (latest?.draft !== session.draft) latest = { draft: session.draft, lab: new Lab(session) };
  return latest.lab;
}

export class Lab {
  tab = $state<Tab>('runs');
  /** For each tab; in a sweep or a search, at each value. */
  readonly runs = $state<Record<Tab, number>>({ runs: 1_000, sweep: 200, compare: 1_000, solve: 1_000 });
  /** What is swept; the first is also what is solved for. */
  ranges = $state<Range[]>([]);
  /** What to solve for, by measure: 8 s is no win rate. */
  readonly #targets = new SvelteMap<string | undefined, number | null>();
  /** What the text became by taking a search's answer, which still holds for it. */
  taken = $state.raw<{ question: Question; recipe: BatchRecipe } | null>(null);
  chosenMeasure = $state('');
  chosenPoint = $state<number | null>(null);
  /** Of the last text that ran. */
  recipe = $state.raw<BatchRecipe | null>(null);
  knobs = $state.raw<readonly Knob[]>([]);
  #glimpsed = $state.raw<readonly MeasureSummary[]>([]);

  readonly #pool = new Pool();
  readonly #session: Session;
  readonly jobs = {
    runs: new Job(this.#pool, playMany),
    sweep: new Job(this.#pool, sweep),
    compare: new Job(this.#pool, compare),
    solve: new Job(this.#pool, solve),
  };

  constructor(session: Session) {
    this.#session = session;
  }

  /** Those to choose from. Many runs know of rare ones that a glimpse misses. */
  get measures(): readonly MeasureSummary[] {
    const { answer } = this.jobs.runs;
    const isUseful = answer && (this.isCurrent(answer.question) || this.tab === 'runs' || this.#glimpsed.length === 0);
    return isUseful ? answer.result.measures : this.#glimpsed;
  }

  get measure(): MeasureSummary | undefined {
    return this.measures.find(({ name }) => name === this.chosenMeasure) ?? headlineOf(this.measures);
  }

  isCurrent(question: Question | null | undefined): boolean {
    return isSameRecipe(question?.recipe, this.recipe);
  }

  get target(): number | null {
    return this.#targets.get(this.measure?.name) ?? null;
  }

  set target(value: number | null) {
    this.#targets.set(this.measure?.name, value);
  }

  holdsAnswerTo(question: Question): boolean {
    return (
      this.isCurrent(question) || (this.taken?.question === question && isSameRecipe(this.taken.recipe, this.recipe))
    );
  }

  knobNamed(wanted: string | undefined): Knob | undefined {
    return this.knobs.find(({ name }) => name === wanted);
  }

  /** `Firebolt.Crit = 25%` */
  setting(name: string, value: number): string {
    return `${name} = ${spell(value, this.knobNamed(name)?.isPercentage ?? false)}`;
  }

  /** Of the first number in the text that is not varied yet. */
  addRange(): void {
    const free = this.knobs.filter(({ name }) => !this.ranges.some((range) => range.name === name));
    const knob = free.find(({ place }) => place) ?? free[0];
    if (knob) this.ranges.push(rangeAround(knob));
  }

  /** Takes up the run on show. */
  follow(): void {
    const { run } = this.#session;
    const recipe = run && recipeOf(run);
    if (!isSameRecipe(recipe, this.recipe)) this.recipe = recipe;
  }

  /** Finds what there is to vary and to measure, from one run. */
  async survey(recipe: BatchRecipe): Promise<void> {
    const glimpse = (id: number) =>
      this.#pool.ask(async (host) => {
        await host.add(id, (await host.play(id, 0, 1)).part);
        return [await host.knobs(id), await host.summary(id)] as const;
      });
    // Whatever is wrong here is wrong for the job too, which says so.
    const found = await this.#pool.withBatch(recipe, glimpse, 1).catch(() => null);
    if (!found || recipe !== this.recipe) return;
    [this.knobs, this.#glimpsed] = [found[0], found[1].measures];
    this.ranges = this.ranges.filter(({ name }) => this.knobNamed(name));
    if (this.ranges.length === 0) this.addRange();
  }

  /** The pool does one job at a time. */
  start<Asked>(job: Pick<Job<Asked, unknown>, 'start'>, question: Asked): void {
    job.start(question, this.#interrupt());
  }

  again(): void {
    const { runs, compare } = this.jobs;
    if (this.tab === 'runs' && runs.question) this.start(runs, runs.question);
    if (this.tab === 'compare' && compare.question) this.start(compare, compare.question);
  }

  async rest(): Promise<void> {
    await this.#interrupt();
    if (!this.#session.balancing || latest?.lab !== this) this.#pool.close();
  }

  /** Shows one of a batch's runs in the timeline. */
  openRun(question: Question, seed: number, overrides: Overrides = []): void {
    if (!this.isCurrent(question) || this.#session.runner.stale) return notices.show(words.outOfDate);
    this.#session.watch({ seed, set: formatOverrides(overrides) });
    this.#session.page = 'watch';
    this.#session.balancing = false;
    notices.show(words.opened(seed), { label: words.back, run: () => (this.#session.balancing = true) });
  }

  #interrupt(): Promise<unknown> {
    return Promise.all(Object.values(this.jobs).map((job) => job.stop('interrupted')));
  }
}
