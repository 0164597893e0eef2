/** Play: casting, applying, moving and expecting by hand. Nothing here touches a run; it all becomes text. */
import { CircleCheck, CircleQuestionMark } from 'lucide';
import { createContext } from 'svelte';
import type { AbilityState } from '#engine';
import { Query } from '../../engine/query.svelte.js';
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../session.svelte.js';
import type { Value } from '../../base/splice/flow.js';
import { decimal } from '../../base/text/format.js';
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

const recorder = () => import('./recorder.js');

export class Player {
  /** The ability that waits for a click in the arena. */
  armed = $state.raw<AbilityState | null>(null);
  /** What the pointer is over, which the arena knows. */
  pointed: () => Aim | null = () => null;
  readonly state: Query<'unitAt'>;
  readonly #session: Session;

  readonly slots = $derived.by(() => this.state.value?.abilities.filter(({ passive }) => !passive) ?? []);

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
    this.#append(unit, 'Script', { Unit: unit, ...fields });
  }

  expect(unit: string, attribute: string, value: number, tick: number): void {
    this.#session.playhead.seek(tick);
    const holder = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(unit) ? `$${unit}` : `\${${unit}}`;
    this.#append(unit, 'Expect', { That: `${holder}.${attribute} == ${decimal(value)}` });
  }

  /** It pauses, so that the value and the moment still belong together when the choice is made. */
  openValueMenu(event: MouseEvent, unit: string, attribute: string, value: number, tick: number): void {
    this.#session.playhead.seek(tick);
    overlays.openMenu(event, attribute, [
      { label: t.play.expect, icon: CircleCheck, run: () => this.expect(unit, attribute, value, tick) },
      { label: t.play.why, icon: CircleQuestionMark, run: () => this.#session.selectValue(unit, attribute) },
    ]);
  }

  /** A drag edits where a unit starts. If it has since walked off, time goes back so that it follows the pointer. */
  startMoving(run: RunView, unit: number, standsAt: Point): (to: Point, finely: boolean) => void {
    const { playhead } = this.#session;
    const name = run.unitName(unit);
    if (!this.#canName(name)) return () => undefined;
    playhead.playing = false;
    run.remote.read('unitAt', unit, 0).then(
      (start) => distance(start, standsAt) > 0 && playhead.seek(0),
      () => undefined,
    );
    return (to, finely) =>
      void recorder().then(({ place }) => place(this.#session, run, name, snap(to, finely ? 10 : 2)));
  }

  #canName(unit: string): boolean {
    const { run } = this.#session;
    const scripted = run?.units[run.unitNamed(unit) ?? -1]?.owner === null;
    if (!scripted) notices.show(t.play.notScriptable(unit));
    return scripted;
  }

  #append(unit: string, list: 'Script' | 'Expect', fields: Record<string, Value | undefined>): void {
    const { run, playhead } = this.#session;
    if (!run || !this.#canName(unit)) return;
    const { tick, seconds } = playhead;
    const At = Number(seconds.toFixed(3)) === seconds ? seconds : `${tick}f`;
    void recorder().then(({ append }) => append(this.#session, run, list, { At, ...fields }));
  }
}

/** To the nearest of `parts` steps in a metre. */
function snap({ x, y }: Point, parts: number): Point {
  return { x: Math.round(x * parts) / parts, y: Math.round(y * parts) / parts };
}
