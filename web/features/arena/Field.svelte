<!-- The arena's canvas, and what the pointer does on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { Query, type Answer } from '../../engine/query.svelte.js';
  import type { Context } from '../../base/look/paint.js';
  import { theme } from '../../ui/theme.svelte.js';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { gestures, type Drag, type Gestures, type Point } from '../../ui/gestures.js';
  import { hear, hush } from '../../state/sound/sound.svelte.js';
  import SoundButton from '../../state/sound/SoundButton.svelte';
  import CameraButtons from '../../state/views/CameraButtons.svelte';
  import { showEventTip } from '../../state/views/event-tip.js';
  import { Camera, fit, type Framing } from '../../state/picture/camera.js';
  import { Follower, glideSeconds } from '../../state/picture/follow.js';
  import { thingAt, unitAt, unitTip } from '../../state/picture/hit.js';
  import { paintAim, paintArena, paintGuide } from '../../state/picture/paint-arena.js';
  import { spotOf, stageOf } from '../../state/picture/stage.js';

  const { answer: newest }: { answer: Answer<'arenaAt'> } = $props();
  const session = useSession();
  const player = usePlayer();
  const { selection, playhead, pin } = session;

  let width = $state(0);
  let height = $state(0);
  /** Null follows the fight. */
  let framing = $state.raw<Framing | null>(null);
  let pointer = $state.raw<Point | null>(null);

  /** While playing, an answer waits for the next frame, which would only paint over it. */
  const answer = $derived(playhead.playing && playhead.frames > 0 ? untrack(() => newest) : newest);
  const tick = $derived(playhead.playing ? playhead.smoothTick : answer.value.tick);
  const run = $derived(answer.run);
  const unitCount = $derived(answer.value.units.length);
  const follower = new Follower();
  let followedSeconds = Infinity;
  /** It eases by the run's own time, so it rests while that is paused. */
  function followed(): Framing {
    const seconds = tick / run.tickRate;
    const elapsed = seconds - followedSeconds;
    followedSeconds = seconds;
    follower.bounds = run.data.bounds;
    const glide = glideSeconds(elapsed, playhead.playing && !prefersReducedMotion.current);
    return follower.next(answer.value, width, height, glide);
  }
  const camera = $derived(new Camera(framing ?? followed(), width, height));
  const ghost = new Query('arenaAt', () => pin.run && [pin.run, pin.run.tickAt(playhead.seconds)]);

  let latest: Answer<'arenaAt'> | undefined;
  /** The frame that was shown before this one, to glide from. */
  const frameBefore = $derived.by(() => {
    const earlier = latest?.run === answer.run ? latest.value : null;
    latest = answer;
    return earlier;
  });

  const stage = $derived(
    stageOf({
      roster: run,
      frame: answer.value,
      before: frameBefore,
      tick,
      ghost: ghost.answer && { roster: ghost.answer.run, frame: ghost.answer.value },
      camera,
      density: devicePixelRatio.current,
      ink: theme.ink,
      words: t.arena,
      ruler: t.arena.metres,
      selectedUnit: run.unitNamed(selection.unit),
      lit: selection.lit,
      calm: prefersReducedMotion.current,
    }),
  );
  const hovered = $derived(pointer && unitAt(stage, pointer));

  // What happened before a pause, a seek or an edit is no news after it.
  $effect(() => {
    if (playhead.playing && run) return hush;
  });
  $effect(() => {
    if (playhead.playing) hear(answer.value, camera);
  });

  function paint(context: Context) {
    paintArena(context, stage);
    if (selection.guide) paintGuide(context, stage, selection.guide);
    if (player.armed && pointer) paintAim(context, stage, hovered ? spotOf(stage, hovered) : pointer);
  }

  const aimAt = (at: Point) => ({ unit: unitAt(stage, at)?.unit, point: camera.toPlane(at) });
  player.pointed = () => pointer && aimAt(pointer);

  /** The camera holds still meanwhile, or the ground would slide under the pointer. */
  function dragUnit(unit: number, standsAt: Point, from: Point): Drag {
    const before = framing;
    framing = camera.framing;
    const move = player.startMoving(run, unit, standsAt);
    const grip = camera.toPlane(from);
    return {
      move(to, _, event) {
        const { x, y } = camera.toPlane(to);
        move({ x: x - grip.x, y: y - grip.y }, event.shiftKey);
      },
      end: () => (framing = before),
    };
  }

  const handlers: Gestures = {
    click(at) {
      const [unit, event] = [unitAt(stage, at), thingAt(stage, at)?.event];
      if (player.armed) player.cast(player.armed, aimAt(at));
      else if (unit) session.selectUnit(run, unit.unit);
      else if (typeof event === 'number') void session.selectEventById(run, event, playhead.tick);
      else selection.clear();
    },
    hover(at, event) {
      pointer = at;
      const thing = at && !hovered && !player.armed ? thingAt(stage, at) : undefined;
      showEventTip(run, hovered ? unitTip(stage, hovered) : (thing?.tip ?? null), thing?.event, event);
    },
    isEdit: (from) => unitAt(stage, from) !== undefined,
    drag(from) {
      const unit = unitAt(stage, from);
      return unit ? dragUnit(unit.unit, unit, from) : { move: (_, by) => (framing = camera.panned(by)) };
    },
    zoom: (factor, at) => (framing = camera.zoomed(factor, at)),
  };
</script>

<div
  class={{ stale: session.runner.stale }}
  style:cursor={player.armed ? 'crosshair' : hovered ? 'pointer' : null}
  role="img"
  aria-label={t.arena.picture(unitCount)}
>
  <Canvas {paint} opaque bind:width bind:height {@attach gestures(handlers)} />
</div>
<span>
  <SoundButton />
  <CameraButtons {camera} whole={fit(run.data.bounds, width, height)} bind:framing />
</span>

<style>
  div {
    position: relative;
    flex: 1;
  }

  .stale {
    opacity: 0.5;
  }

  span {
    position: absolute;
    top: 36px;
    right: 6px;
    display: grid;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--canvas) 75%, transparent);
    color: var(--muted);
  }
</style>
