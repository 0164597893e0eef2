/** Keeps the draft and the game's files apart until one is asked to take the other's, so that neither loses an edit. */
import type { EditReply } from '#engine';
import { isSameText, type Revision } from '../../base/project/change.js';
import { recall, remember } from '../../base/storage/settings.js';
import { Draft } from '../../state/document/draft.svelte.js';
import type { GameChoice, Session } from '../../state/session.svelte.js';
import { words } from './words.js';

const AS_TYPED = 'attach.asTyped';

export class Edits {
  /** What the game now runs; null until it has said. */
  running = $state.raw<Revision | null>(null);
  /** The game's answer to the last edit, until that is dismissed. */
  reply = $state.raw<EditReply | null>(null);
  #asTyped = $state(recall(AS_TYPED) !== null);
  /** The draft's text when it was last the game's own. What it has besides was typed here. */
  #taken: Revision | undefined;
  #sent: Revision | undefined;
  readonly #session: Session;
  readonly #choice: GameChoice;

  readonly differ = $derived.by(() => this.running !== null && !isSameText(this.running, this.#session.draft.files));

  constructor(session: Session, choice: GameChoice) {
    this.#session = session;
    this.#choice = choice;
  }

  /** Off at first: a number that is half typed would hurt a live world for good. */
  get asTyped(): boolean {
    return this.#asTyped;
  }

  set asTyped(on: boolean) {
    this.#asTyped = on;
    remember(AS_TYPED, on ? '1' : null);
  }

  noteSent(files: Revision): void {
    this.#sent = files;
    this.reply = null;
  }

  /** The game has said which files it runs. */
  arrive(files: Revision): void {
    const { draft } = this.#session;
    const isFirst = this.running === null;
    const isOurs = this.#sent !== undefined && isSameText(files, this.#sent);
    this.running = files;
    if (isFirst && !this.#isItsDraft(draft, files)) this.#openDraft(files);
    else if (isOurs) return;
    else if (isSameText(files, draft.files)) this.#taken = files;
    else if (this.#taken && isSameText(this.#taken, draft.files) && !draft.followsFolder) this.takeGames();
  }

  /** Undo brings back what was typed. */
  takeGames(): void {
    const { draft } = this.#session;
    if (!this.running) return;
    draft.dispatch({ files: (this.#taken = this.running), isOpening: draft.isUntouched && !draft.followsFolder });
  }

  #isItsDraft(draft: Draft, files: Revision): boolean {
    const isMeant = draft.followsFolder || ('port' in this.#choice && this.#choice.keepsDraft === true);
    return isSameText(files, draft.files) || (isMeant && files.some(({ name }) => draft.has(name)));
  }

  #openDraft(files: Revision): void {
    const choice = this.#choice;
    this.#taken = files;
    this.#session.open(new Draft('port' in choice ? words.draftTitle : choice.recording.name, files));
    this.#session.game = choice;
  }
}
