/** The view's state. It outlives the view, so that opening a run and coming back loses nothing. */
import { createContext } from 'svelte';
import type { MeasureSummary } from '#engine';
import type { Draft } from '../../state/document/draft.svelte.js';
import type { Session } from '../../state/session.svelte.js';
import { describeFailure } from '../../engine/connection.js';
import { notices } from '../../ui/notices.svelte.js';
import type { BatchRecipe } from '../../engine/worker/batch-host.js';
import { Job } from './work/job.svelte.js';
import { headlineOf } from './measures/measures.js';
import { formatOverrides, type Overrides } from '../../base/link/overrides.js';
import { Pool } from './work/pool.js';
import { isSameRecipe, recipeOf, withScenario } from './work/recipes.js';
import type { Question } from './work/work.js';
import { compare } from './compare/compare.js';
import { Choices } from './knobs/choices.svelte.js';
import type { Dial } from './knobs/ranges.js';
import { tryLevers } from './levers/levers.js';
import { Lineup } from './matchups/lineup.svelte.js';
import { playMatchups } from './matchups/matchups.js';
import { playMany } from './runs/play-many.js';
import { solve } from './solve/solve.js';
import { sweep } from './sweep/sweep.js';
import { words } from './words.js';
import { SvelteMap } from 'svelte/reactivity';

export const TABS = ['runs', 'levers', 'sweep', 'solve', 'compare', 'matchups'] as const;
export type Tab = (typeof TABS)[number];

export const [useLab, provideLab] = createContext<Lab>();

let latest: { draft: Draft; lab: Lab } | undefined;

export function labOf(session: Session): Lab {
  if (latest?.draft !== session.draft) latest = { draft: session.draft, lab: new Lab(session) };
  return latest.lab;
}

export class Lab {
  tab = $state<Tab>('runs');
  /** For each tab; in a study of many batches, for each of them. */
  readonly runs = $state<Record<Tab, number>>({
    runs: 1_000,
    levers: 200,
    sweep: 200,
    solve: 1_000,
    compare: 1_000,
    matchups: 200,
  });
  /** Whether the view fills the screen, as on a phone. */
  isAlone = $state(false);
  readonly choices = new Choices();
  readonly lineup = new Lineup();
  /** The unit or preset whose numbers are ranked. */
  chosenKit = $state('');
  /** What to solve for, by measure: 8 s is no win rate. */
  readonly #targets = new SvelteMap<string | undefined, number | null>();
  /** What the text became by taking a search's answer, which still holds for it. */
  taken = $state.raw<{ question: Question; recipe: BatchRecipe } | null>(null);
  chosenMeasure = $state('');
  chosenPoint = $state<number | null>(null);
  /** Of the last text that ran. */
  recipe = $state.raw<BatchRecipe | null>(null);
  #glimpsed = $state.raw<readonly MeasureSummary[]>([]);

  readonly #pool = new Pool();
  readonly #session: Session;
  readonly jobs = {
    runs: new Job(this.#pool, playMany),
    sweep: new Job(this.#pool, sweep),
    compare: new Job(this.#pool, compare),
    solve: new Job(this.#pool, solve),
    levers: new Job(this.#pool, tryLevers),
    matchups: new Job(this.#pool, playMatchups),
  };

  constructor(session: Session) {
    this.#session = session;
  }

  /** Those to choose from. Many runs know of rare ones that a glimpse misses. */
  get measures(): readonly MeasureSummary[] {
    const ranked = this.tab === 'levers' && this.jobs.levers.answer;
    if (ranked && this.isCurrent(ranked.question)) return ranked.result.base.measures;
    const { answer } = this.jobs.runs;
    const isUseful = answer && (this.isCurrent(answer.question) || this.tab === 'runs' || this.#glimpsed.length === 0);
    return isUseful ? answer.result.measures : this.#glimpsed;
  }

  get measure(): MeasureSummary | undefined {
    return this.measures.find(({ name }) => name === this.chosenMeasure) ?? headlineOf(this.measures);
  }

  /** A question that names no scenario holds whichever is on show. */
  isCurrent(question: Question | null | undefined): boolean {
    const isOfAny = question?.recipe.options.scenario === undefined;
    return isSameRecipe(question?.recipe, this.recipe && isOfAny ? withScenario(this.recipe, undefined) : this.recipe);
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

  /** Where the text stands along a dial. A factor is known only for the text that it was tried on. */
  writtenValue(question: Question, { name }: Dial): number | undefined {
    return this.choices.named(name)?.value ?? (this.isCurrent(question) ? 1 : undefined);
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
        return [await host.knobs(id), await host.figures(id)] as const;
      });
    // Whatever is wrong here is wrong for the job too, which says so.
    const found = await this.#pool.withBatch(recipe, glimpse, [0]).catch(() => null);
    if (!found || recipe !== this.recipe) return;
    this.choices.learn(recipe.files, found[0]);
    this.#glimpsed = found[1].measures;
  }

  /** Finds the presets that can meet, and the items that they can wear. */
  async muster({ files }: BatchRecipe): Promise<void> {
    const found = await this.#pool.ask((host) => host.matchups(files, {})).catch(describeFailure);
    if (files === this.recipe?.files) this.lineup.learn(found);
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
  openRun(question: Question, seed: number, overrides: Overrides = [], scenario?: string): void {
    if (!this.isCurrent(question) || this.#session.runner.stale) return notices.show(words.outOfDate);
    this.#session.watch({ seed, set: formatOverrides(overrides), ...(scenario !== undefined && { scenario }) });
    this.#session.page = 'watch';
    this.leave(words.opened(seed));
  }

  /** Says why, with the way back. */
  leave(message: string): void {
    this.#session.balancing = false;
    notices.show(message, { label: words.back, run: () => (this.#session.balancing = true) });
  }

  #interrupt(): Promise<unknown> {
    return Promise.all(Object.values(this.jobs).map((job) => job.stop('interrupted')));
  }
}
