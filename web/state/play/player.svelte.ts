/** Play: casting, applying, moving and expecting by hand. Nothing here touches a run; it all becomes text. */
import { CircleCheck, CircleQuestionMark } from 'lucide';
import { createContext } from 'svelte';
import type { AbilityState } from '#engine';
import { Query } from '../../engine/query.svelte.js';
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../session.svelte.js';
import type { Value } from '../../base/splice/flow.js';
import { t } from '../../base/text/index.js';
import { distance, type Point } from '../../ui/gestures.js';
import { notices } from '../../ui/notices.svelte.js';
import { overlays } from '../../ui/overlays.svelte.js';
import { watch } from '../../ui/watch.svelte.js';

export const [usePlayer, providePlayer] = createContext<Player>();

export interface Aim {
  readonly unit: number | undefined;
  readonly point: Point;
}

/** One promise keeps the edits in order. Imports that wait together settle in any order. */
let loading: Promise<typeof import('./recorder.js')> | undefined;
const recorder = () => (loading ??= import('./recorder.js'));

export class Player {
  /** The ability that waits for a click in the arena. */
  armed = $state.raw<AbilityState | null>(null);
  /** What the pointer is over, which the arena knows. */
  pointed: () => Aim | null = () => null;
  readonly state: Query<'unitAt'>;
  readonly #session: Session;

  readonly slots = $derived.by(
    () => this.state.value?.abilities.filter(({ passive, hidden }) => !passive && !hidden) ?? [],
  );

  constructor(session: Session) {
    this.#session = session;
    this.state = new Query('unitAt', () => session.unitQuestion(session.selection.unit));
    watch(
      () => session.selection.unit,
      () => this.disarm(),
    );
  }

  pickNextUnit(): void {
    const { run, selection } = this.#session;
    if (run) this.#session.selectUnit(run, ((run.unitNamed(selection.unit) ?? -1) + 1) % run.units.length);
  }

  /** A click on a slot asks where to aim; a second one leaves that to the ability. */
  press(ability: AbilityState): void {
    if (ability.targeting === 'Self' || this.armed?.name === ability.name) this.cast(ability, null);
    else this.armed = ability;
  }

  /** A number key casts at once. Bare ground counts as an aim only for an ability that wants a point. */
  quickCast(slot: number): void {
    const [ability, aim] = [this.slots[slot], this.pointed()];
    if (!ability) return;
    const caster = this.state.answer?.args[0];
    const atOther = aim?.unit !== undefined && (aim.unit !== caster || ability.targeting === 'Ally');
    this.cast(ability, ability.targeting === 'Point' || (atOther && ability.targeting !== 'Self') ? aim : null);
  }

  cast({ name, targeting }: AbilityState, aim: Aim | null): void {
    const target = targeting === 'Point' ? undefined : aim?.unit;
    const nameable = target !== undefined && this.#session.run?.units[target]?.owner === null;
    const point = aim && !nameable ? snap(aim.point, 10) : undefined;
    this.armed = null;
    this.command(this.#session.selection.unit ?? '', {
      Cast: name,
      Target: nameable ? this.#session.run.unitName(target) : undefined,
      Point: point && [point.x, point.y],
    });
  }

  /** Says whether there was anything to put down. */
  disarm(): boolean {
    const wasArmed = this.armed !== null;
    this.armed = null;
    return wasArmed;
  }

  command(unit: string, fields: Record<string, Value | undefined>): void {
    const session = this.#session;
    const { run } = session;
    if (!run || !this.#canName(unit)) return;
    const item = { At: this.#now(), Unit: unit, ...fields };
    void recorder().then(({ append }) => append(session, run, 'Script', item));
  }

  expect(unit: string, attribute: string, value: number, tick: number): void {
    const session = this.#session;
    session.playhead.seek(tick);
    if (!this.#canName(unit)) return;
    const At = this.#now();
    void recorder().then(({ expectValue }) => expectValue(session, { unit, attribute, value, tick }, At));
  }

  /** It pauses, so that the value and the moment still belong together when the choice is made. */
  openValueMenu(event: MouseEvent, unit: string, attribute: string, value: number, tick: number): void {
    this.#session.playhead.seek(tick);
    overlays.openMenu(event, attribute, [
      { label: t.play.expect, icon: CircleCheck, run: () => this.expect(unit, attribute, value, tick) },
      { label: t.play.why, icon: CircleQuestionMark, run: () => this.#session.selectValue(unit, attribute) },
    ]);
  }

  /** A drag moves where a unit starts, as far as the pointer goes. If it has since walked off, time goes back. */
  startMoving(run: RunView, unit: number, standsAt: Point): (by: Point, finely: boolean) => void {
    const session = this.#session;
    const name = run.unitName(unit);
    if (!this.#canName(name)) return () => undefined;
    session.playhead.playing = false;
    const { startX: x = 0, startY: y = 0 } = run.units[unit] ?? {};
    if (distance({ x, y }, standsAt) > 0) session.playhead.seek(0);
    const gesture = {};
    return (by, finely) => {
      const to = snap({ x: x + by.x, y: y + by.y }, finely ? 10 : 2);
      void recorder().then(({ place }) => place(session, run, name, to, gesture));
    };
  }

  #canName(unit: string): boolean {
    const { run } = this.#session;
    if (!this.#session.insistOnScenario()) return false;
    const scripted = run?.units[run.unitNamed(unit) ?? -1]?.owner === null;
    if (!scripted) notices.show(t.play.notScriptable(unit));
    return scripted;
  }

  /** The playhead, as a script writes it. */
  #now(): number | string {
    const { tick, seconds } = this.#session.playhead;
    return Number(seconds.toFixed(3)) === seconds ? seconds : `${tick}f`;
  }
}

/** To the nearest of `parts` steps in a metre. */
function snap({ x, y }: Point, parts: number): Point {
  return { x: Math.round(x * parts) / parts, y: Math.round(y * parts) / parts };
}
