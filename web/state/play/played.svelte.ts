/** The fight that was last played. It runs beside the draft, and is no part of it until it is kept. */
import type { PlayedFight } from '#engine';
import type { RunChoices } from '../../base/link/link.js';
import { t } from '../../base/text/index.js';
import type { Recipe } from '../../engine/protocol.js';
import { commit } from '../document/commit.js';
import type { PlayChoice, Session } from '../session.svelte.js';

const FILE_STEM = 'Played';

export interface StoppedFight extends PlayedFight {
  readonly choice: PlayChoice;
  /** What it was played with. */
  readonly options: RunChoices;
}

export class Played {
  fight = $state.raw<StoppedFight | null>(null);
  /** False once another scenario has been chosen. The fight is then put aside, and not lost. */
  isWanted = $state(false);
  readonly #session: Session;

  /** Balance and play both start from the scenario that was played in. */
  readonly shown: Recipe['played'] = $derived.by(() => {
    const { fight } = this;
    if (!fight || !this.isWanted || this.#session.balancing || this.#session.live) return undefined;
    return { file: this.#fileOf(fight), scenario: fight.scenario };
  });

  constructor(session: Session) {
    this.#session = session;
  }

  show(fight: StoppedFight): void {
    const session = this.#session;
    this.fight = fight;
    this.isWanted = true;
    session.balancing = false;
    session.draft.options = { ...fight.options };
    session.viewport.fit();
    session.replay();
  }

  setAside(fight: StoppedFight): void {
    this.fight = fight;
    this.isWanted = false;
  }

  keep(): void {
    const { fight } = this;
    if (!fight) return;
    const { draft } = this.#session;
    const write = this.#fileOf(fight);
    const { seed, level, aggregation, set } = fight.options;
    this.fight = null;
    commit(
      draft,
      { write, options: { scenario: fight.scenario, seed, level, aggregation, set } },
      t.play.kept(write.name),
    );
    draft.shownFile = write.name;
  }

  #fileOf({ text }: StoppedFight) {
    return { name: this.#session.draft.freeName(FILE_STEM), text };
  }
}
