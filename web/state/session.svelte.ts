/** Everything that the panels share, and the actions that touch more than one of them. */
import { createContext, untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { DefinitionKind, Lane, LaneKind, Place, TraceEvent } from '#engine';
import { descriptionOf } from './names/descriptions.svelte.js';
import { Pin } from './run/pin.svelte.js';
import { Played } from './play/played.svelte.js';
import { Draft } from './document/draft.svelte.js';
import type { Link } from '../base/link/link.js';
import { isBuiltInFile, type Recipe } from '../engine/protocol.js';
import { writtenScenarios } from '../engine/scenarios.js';
import { Query } from '../engine/query.svelte.js';
import type { RunView } from '../engine/run-view.js';
import { LogFilter } from './run/log-filter.svelte.js';
import { t } from '../base/text/index.js';
import { Viewport } from './run/viewport.svelte.js';
import { notices } from '../ui/notices.svelte.js';
import { Paced } from '../ui/paced.svelte.js';
import { lowerBound } from '../base/search.js';
import { linePlace } from '../base/project/line-place.js';
import { Playhead } from './run/playhead.svelte.js';
import { Runner } from './run/runner.svelte.js';
import { Selection } from './selection.svelte.js';
import { markWhileRunning, neverFinished } from './run/unfinished.svelte.js';
import type { Direction } from './document/history.js';

export const [useSession, provideSession] = createContext<Session>();

export const AS_WRITTEN = { seed: undefined, level: undefined, aggregation: undefined, set: undefined };

export interface PlayChoice {
  /** Without one, the engine picks. */
  readonly unit?: string;
  readonly training?: boolean;
}

/** A game to attach to, or a recording of one. With `keepsDraft`, the open draft is meant to be of its files. */
export type GameChoice = { readonly port: number; readonly keepsDraft?: boolean } | { readonly recording: File };

const NO_DRAFT = new Draft('', []);

export class Session {
  draft = $state.raw(NO_DRAFT);
  /** The panel beside the log. */
  inspector = $state<'why' | 'compare' | 'card'>('why');
  /** What the forms last showed. */
  formSubject = $state.raw<{ kind: DefinitionKind | undefined; name: string }>();
  /** The tab that a phone shows. */
  page = $state<'watch' | 'edit' | 'state' | 'log' | 'why'>('watch');
  /** Whether the Balance view stands in for the run's panels. */
  balancing = $state(false);
  /** Set while a unit is in the reader's hands, and the play screen stands in for everything else. */
  live = $state.raw<PlayChoice | null>(null);
  #game = $state.raw<GameChoice | null>(null);
  /** Whether the run is that game's, and no scenario's. */
  isMirroring = $state(false);
  dialog = $state<'gallery' | 'drafts' | 'shortcuts' | 'reference' | 'clip' | null>(null);

  readonly runner = new Runner();
  readonly playhead = new Playhead(() => this.run);
  readonly viewport = new Viewport(() => this.run?.extent ?? [0, 0]);
  readonly selection = new Selection();
  readonly pin = new Pin();
  readonly played = new Played(this);
  readonly logFilter = new LogFilter();
  readonly frame = new Query('arenaAt', () => this.run && [this.run, this.playhead.tick]);
  readonly log = new Query('findEvents', () => this.run && [this.run, this.logFilter.forRun(this.run)]);

  /** What is to run, as the text and the choices are now. */
  readonly recipe: Recipe = $derived({ files: this.draft.files, options: this.options, played: this.played.shown });

  readonly #pacedSeconds = new Paced(() => this.playhead.seconds);
  /** The playhead for panels of text, which trail it by a moment while it races. */
  readonly readingTick = $derived(this.run?.tickAt(this.#pacedSeconds.current) ?? 0);

  #askedWhy = $state(false);
  /** Whether the inspector has something to read, and so wants room. */
  readonly answering = $derived(this.inspector !== 'why' || (this.#askedWhy && this.selection.subject !== null));

  /** The files of a draft that never finished its last run. They run again only when asked to, or once edited. */
  #suspect: Draft['files'] | null = null;

  constructor() {
    $effect(() => {
      const { recipe } = this;
      if (recipe.files.length > 0 && recipe.files !== this.#suspect && !this.isMirroring)
        untrack(() => this.runner.request(recipe));
    });
    $effect(() => {
      if (this.run && this.selection.subject) void this.selection.carryOver(this.run);
    });
    markWhileRunning(this.runner, () => this.draft);
  }

  /** False while the first draft is on its way. Whatever was done to its stand-in would be lost. */
  get isOpen(): boolean {
    return this.draft !== NO_DRAFT;
  }

  get run(): RunView | null {
    return this.runner.run;
  }

  get game(): GameChoice | null {
    return this.#game;
  }

  /** The draft's scenario runs until that game has something to show. */
  set game(choice: GameChoice | null) {
    this.#game = choice;
    if (!this.isMirroring) return;
    this.#clearRun();
    this.isMirroring = false;
    this.replay();
  }

  get options(): Recipe['options'] {
    return this.draft.options;
  }

  /** The run, if it is that of the text and the choices as they are now. */
  get currentRun(): RunView | null {
    return this.run?.remote.recipe === this.recipe ? this.run : null;
  }

  get writtenScenarios(): readonly string[] {
    return this.runner.info ? writtenScenarios(this.runner.info) : [];
  }

  open(draft: Draft, view: Partial<Link> = {}): void {
    this.#clearRun();
    this.played.fight = null;
    this.played.isWanted = false;
    this.game = view.attach ? { port: view.attach, keepsDraft: draft.source?.value === view.source?.value } : null;
    this.#suspect = neverFinished(draft) ? draft.files : null;
    if (this.#suspect) this.runner.stop(t.status.heldBack);
    this.draft = draft;
    // It would cover the panels that a lesson's text points at.
    if (draft.lesson) this.balancing = false;
    draft.options = { ...view.options };
    this.replay(view.time);
    this.live = null;
    if (view.play !== undefined) this.takeControl({ unit: view.play || undefined });
  }

  enterMirror(): void {
    this.#clearRun();
    this.balancing = false;
    this.live = null;
    this.isMirroring = true;
  }

  /** For what only a scenario can do. It says why not, if the run is a game's. */
  insistOnScenario(): boolean {
    if (this.isMirroring) notices.show(t.status.isGames);
    return !this.isMirroring;
  }

  /** Of the selected unit, unless another is chosen. */
  takeControl(choice: PlayChoice = { unit: this.selection.unit ?? undefined }): void {
    if (!this.insistOnScenario()) return;
    this.playhead.playing = false;
    this.live = choice;
  }

  /** Plays from the start, or waits at `seconds`. */
  replay(seconds?: number): void {
    this.playhead.restart(seconds ?? 0, seconds === undefined && !prefersReducedMotion.current);
  }

  /** Overrides name things of one scenario, so they stay behind when another is chosen. */
  rerun(options: Recipe['options'] = {}): void {
    const isAnother = options.scenario !== undefined && options.scenario !== this.run?.summary.scenario;
    this.#suspect = null;
    if (isAnother) this.played.isWanted = false;
    else if (this.played.shown) options = { ...options, scenario: this.options.scenario };
    this.draft.options = { ...this.options, ...(isAnother && { set: undefined }), ...options };
  }

  /** Turns to another run, and plays the whole of it. */
  watch(options: Recipe['options']): void {
    this.rerun(options);
    this.viewport.fit();
    this.replay();
  }

  travel(direction: Direction): void {
    this.selection.revealed = null;
    this.draft.travel(direction);
  }

  togglePin(): void {
    if (!this.insistOnScenario()) return;
    if (this.pin.run) this.pin.clear();
    else if (this.run) void this.pin.set(this.run.remote.recipe);
    this.inspector = 'compare';
  }

  showCard(): void {
    this.inspector = 'card';
    this.page = 'why';
    this.balancing = false;
  }

  /** With the choices as they are now, so that only the edit differs. */
  pinBeforeLastEdit(): void {
    const files = this.runner.beforeLastEdit;
    if (files && this.insistOnScenario())
      void this.pin.set({ ...this.recipe, files, options: { ...this.options, scenario: this.run?.summary.scenario } });
  }

  /** Whether a choice beside the text may make the run another than the scenario as it is written. */
  get isVaried(): boolean {
    return Object.keys(AS_WRITTEN).some((key) => this.options[key as keyof typeof AS_WRITTEN] !== undefined);
  }

  definition(kind: DefinitionKind, name: string) {
    return this.runner.info?.definitions.find((definition) => definition.kind === kind && definition.name === name);
  }

  /** For a `unitAt` query: this unit at the playhead, if the run has it. */
  unitQuestion(name: string | null): readonly [RunView, number, number] | null {
    const unit = this.run?.unitNamed(name);
    return this.run && unit !== undefined ? [this.run, unit, this.readingTick] : null;
  }

  /** A tooltip: the name, its kind, and its description. */
  describe(kind: LaneKind, name: string): string {
    const heading = `${name} · ${t.kinds[kind]}\n`;
    if (kind === 'clock' || kind === 'prediction') return heading + t.timeline[kind];
    const definition = this.definition(kind, name);
    return heading + (definition ? descriptionOf(definition) : '');
  }

  /** Lights lines up in the editor. Only a `jump` goes to a built-in file, as nobody wants one opened by the way. */
  reveal(place: Place | null | undefined, jump = false): void {
    const shown = place && (jump || this.draft.has(place.file)) ? place : null;
    this.selection.revealed = shown && { place: shown, focus: jump };
    if (shown && (isBuiltInFile(shown.file) || this.draft.has(shown.file))) {
      this.draft.shownFile = shown.file;
    }
    if (jump) this.page = 'edit';
  }

  /** Puts the cursor at the top of a file. */
  edit(file: string): void {
    this.reveal(linePlace(file), true);
  }

  selectUnit(run: RunView, unit: number): void {
    this.selection.choose({ kind: 'unit', unit: run.unitName(unit) });
    this.reveal(run.units[unit]?.place);
  }

  selectValue(unit: string, attribute: string): void {
    this.selection.choose({ kind: 'value', unit, attribute });
    const holder = this.run?.units[this.run.unitNamed(unit) ?? -1];
    this.reveal(this.#firstOwn([this.definition('attribute', attribute), holder]));
    this.#showWhy();
  }

  selectEffect(unit: string, effect: string): void {
    this.selection.choose({ kind: 'effect', unit, effect });
    this.reveal(this.definition('effect', effect)?.place);
    this.#showWhy();
  }

  selectLane(run: RunView, { unit, kind, name, place }: Lane): void {
    if (kind === 'attribute') return this.selectValue(run.unitName(unit), name);
    if (kind === 'effect') return this.selectEffect(run.unitName(unit), name);
    this.selectNamed(run.unitName(unit), name, place);
  }

  /** For an ability, tag or cue, which is lit up and shown in the text, but has no Why? of its own. */
  selectNamed(unit: string, name: string, place: Place | null): void {
    this.selection.choose({ kind: 'unit', unit });
    this.selection.lit = name;
    this.reveal(place);
  }

  /** Goes to the event's moment, or to `tick` for a click in the middle of what it started. */
  selectEvent(run: RunView, event: TraceEvent, tick = event.tick): void {
    this.selection.choose({ kind: 'event', unit: run.unitName(event.unit), event, run });
    this.playhead.seek(tick);
    this.reveal(event.place);
    if (!this.#firstOwn([event])) void this.#revealCause(run, event);
    this.#showWhy();
  }

  async selectEventById(run: RunView, id: number, tick?: number): Promise<void> {
    const [event] = (await run.remote.read('events', [id]).catch(run.remote.complain)) ?? [];
    if (event) this.selectEvent(run, event, tick);
  }

  /** A row of an explanation leads to the event behind it, or to its line if there is none. */
  follow(run: RunView, event: number | null, place: Place | null): void {
    if (event === null) this.reveal(place);
    else void this.selectEventById(run, event);
  }

  askWhyIdle(run: RunView, unit: number): void {
    this.selectUnit(run, unit);
    this.#showWhy();
  }

  /** To the next or previous moment that the log lists. */
  stepEvent(direction: 1 | -1): void {
    const ticks = this.log.value?.ticks ?? [];
    const now = this.playhead.tick;
    const found = direction > 0 ? ticks[lowerBound(ticks, now + 1)] : ticks[lowerBound(ticks, now) - 1];
    this.playhead.seek(found ?? direction * Infinity);
  }

  #clearRun(): void {
    this.runner.reset();
    this.pin.clear();
    this.selection.clear();
    if (this.inspector === 'compare') this.inspector = 'why';
    this.#askedWhy = false;
    this.logFilter.clear();
    this.viewport.fit();
  }

  /** The first of their places that is in the project's own files. */
  #firstOwn(things: readonly ({ place: Place | null } | undefined)[]): Place | null | undefined {
    return things.find((thing) => thing?.place && this.draft.has(thing.place.file))?.place;
  }

  /** For what a built-in rule did, such as a death: the nearest cause that the project wrote. */
  async #revealCause(run: RunView, { id }: TraceEvent): Promise<void> {
    const why = await run.remote.read('explainEvent', id).catch(() => undefined);
    if (why && this.selection.eventId === id) this.reveal(this.#firstOwn(why.chain));
  }

  #showWhy(): void {
    this.inspector = 'why';
    this.#askedWhy = true;
    if (this.page !== 'watch') this.page = 'why';
  }
}
