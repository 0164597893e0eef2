/** What every control of a form shares: the file, the way to edit it, and what the engine says of it. */
import { createContext, tick } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Definition, Diagnostic, Place } from '#engine';
import { offsetsIn, placeAt } from '../../base/splice/text-edits.js';
import { Query } from '../../engine/query.svelte.js';
import type { Session } from '../../state/session.svelte.js';
import { pathAt, rangeAt } from '../../base/splice/find.js';
import { parse } from '../../base/splice/tree.js';
import { notices } from '../../ui/notices.svelte.js';
import type { Language } from './language.js';
import type { Edit, Slot } from './slot.js';
import { subjectsOf, unwrittenRules } from './subjects.js';
import { editorView } from './view.svelte.js';
import { words } from './words.js';
import { groupBy } from '../../base/group-by.js';

export const [useForm, provideForm] = createContext<Form>();

/** An action that takes no time stays lit this long while the run plays, or nobody would see it. */
const GLOW_SECONDS = 0.25;

export class Form {
  readonly session: Session;
  readonly language: Language;
  /** The subject asked for, by its slot's id. */
  chosen = $state<string | null>(null);
  /** Where another panel points, in the text. */
  pointedAt = $state<number | null>(null);
  /** The open block of each list, by the list's id. */
  readonly openBlocks = new SvelteMap<string, number>();
  element: HTMLElement | undefined;
  #last: { file: string; index: number } | undefined;
  readonly #running: Query<'runningAt'>;

  readonly file = $derived.by(() => this.session.draft.shownFile);
  readonly text = $derived.by(() => this.session.draft.textOf(this.file) ?? '');
  readonly #offsets = $derived(offsetsIn(this.text));
  readonly tree = $derived(parse(this.text));
  readonly subjects = $derived.by(() => subjectsOf(this.language, this.file, this.tree));
  readonly subject = $derived.by(() => {
    const all = [...this.subjects, ...unwrittenRules(this.language, this.tree)];
    // One that has been renamed is still in its place.
    const inPlace = this.#last?.file === this.file ? this.subjects[this.#last.index] : undefined;
    const subject = all.find(({ slot }) => slot.id === this.chosen) ?? inPlace ?? this.subjects[0];
    this.#last = subject && { file: this.file, index: this.subjects.indexOf(subject) };
    return subject;
  });

  /** By kind. A load with errors may know fewer than the last good one did. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]> = $derived.by(() => {
    const { load, info } = this.session.runner;
    const known = load?.info.definitions ?? [];
    const byName = groupBy(known, ({ name }) => name);
    const isForgotten = ({ kind, name }: Definition) => !byName.get(name)?.some((it) => it.kind === kind);
    const remembered = load?.info.ok ? [] : (info?.definitions.filter(isForgotten) ?? []);
    return groupBy([...known, ...remembered], ({ kind }) => kind);
  });

  /** Found by their path, so that they stay put until the newest text has loaded. */
  readonly problems: readonly { at: number; problem: Diagnostic }[] = $derived.by(() => {
    const { load, problems } = this.session.runner;
    const loaded = load?.recipe.files.find(({ name }) => name === this.file)?.text ?? '';
    const offsetAt = offsetsIn(loaded);
    return problems.flatMap((problem) => {
      if (problem.place?.file !== this.file) return [];
      const at = offsetAt(problem.place.line, problem.place.column);
      const now = loaded === this.text ? at : rangeAt(this.text, pathAt(loaded, at))?.from;
      return now === undefined ? [] : [{ at: now, problem }];
    });
  });

  /** Where the actions that run at the playhead start. */
  readonly running: readonly number[] = $derived.by(() => {
    const { run, value = [] } = this.#running.answer ?? {};
    const isCurrent = run?.remote.recipe.files === this.session.draft.files;
    const offsetAt = this.#offsets;
    return isCurrent
      ? value.flatMap(({ file, line, column }) => (file === this.file ? offsetAt(line, column) : []))
      : [];
  });

  constructor(session: Session, language: Language) {
    this.session = session;
    this.language = language;
    this.#running = new Query('runningAt', () => {
      const { run, playhead, readingTick } = session;
      const glow = run && playhead.playing ? Math.round(GLOW_SECONDS * playhead.speed * run.tickRate) : 0;
      return run && [run, readingTick, glow];
    });
  }

  offsetOf(place: Place | null | undefined): number | undefined {
    return place?.file === this.file ? this.#offsets(place.line, place.column) : undefined;
  }

  /** Edits with the same `gesture`, such as those of one drag, are one step of undo. */
  apply(edit: Edit, gesture?: object): boolean {
    const text = edit(this.text);
    this.pointedAt = null;
    if (text === null) notices.show(words.refused, { label: words.showText, run: () => this.showInText() });
    else this.session.draft.dispatch({ write: { name: this.file, text }, gesture });
    return text !== null;
  }

  showInText(slot: Pick<Slot, 'from'> | undefined = this.subject?.slot): void {
    editorView.mode = 'text';
    this.session.reveal(placeAt(this.file, this.text, Math.max(0, slot?.from ?? 0)), true);
  }

  /** Once the form has caught up with an edit: to the first control of a slot, or to the part that `selector` names. */
  async focus(id: string, selector = 'input, select, textarea, .add'): Promise<void> {
    await tick();
    const holder = this.element?.querySelector(`[data-slot="${CSS.escape(id)}"]`);
    const target = holder?.querySelector(selector) ?? holder?.querySelector('button');
    if (target instanceof HTMLElement) target.focus();
  }
}
