<!-- Play's canvas, which a worker paints, and its one loop of frames. -->
<script lang="ts" module>
  /** It outlasts a fight. */
  let zoom = 1;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { clamp } from '../../base/math.js';
  import { Camera, type Framing } from '../../state/picture/camera.js';
  import { CUT, Follower } from '../../state/picture/follow.js';
  import { hear, hush } from '../../state/sound/sound.svelte.js';
  import { distance, gestures, type Gestures } from '../../ui/gestures.js';
  import { theme } from '../../ui/theme.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import type { Fight, Moment } from './fight.svelte.js';
  import type { Pad } from './input/gamepad.js';
  import { device, type Hands } from './input/hands.svelte.js';
  import { mouse } from './input/mouse.js';
  import type { Covered } from './painter/paint-guides.js';
  import { Painter } from './painter/painter.js';
  import { playerIn } from './roster.js';
  import { words } from './words.js';

  const ZOOMS = [0.25, 3] as const;
  /** In pixels. A camera that has all but come to rest is not drawn again. */
  const LEAST_MOVE = 0.02;

  const { fight, hands, pad }: { fight: Fight; hands: Hands; pad: Pad } = $props();
  const follower = new Follower();
  let width = $state(0);
  let height = $state(0);
  let framing = $state.raw<Framing>();

  /** Held sideways, a phone has the thumbs beside the fight, and not under it. */
  const covered: Covered = $derived({ top: 44, bottom: device.kind !== 'touch' ? 110 : width < height ? 170 : 0 });
  const camera = $derived(framing && new Camera(framing, width, height));

  /** Zooming leaves the player where they are on the screen. */
  function follow({ view, roster }: Moment, seconds: number) {
    const { top, bottom } = covered;
    follower.roster = roster;
    const room = Math.max(height / 2, height - top - bottom);
    const shot = follower.next(
      view.frame,
      width,
      room,
      prefersReducedMotion.current ? CUT : seconds,
      view.player ?? undefined,
    );
    const pivot = playerIn(view) ?? shot;
    const scale = shot.scale * zoom;
    const x = pivot.x + (shot.x - pivot.x) / zoom;
    const y = pivot.y + (shot.y - pivot.y) / zoom - (bottom - top) / 2 / scale;
    const moved = framing
      ? scale * distance(framing, { x, y }) + width * Math.abs(framing.scale / scale - 1)
      : Infinity;
    if (moved > LEAST_MOVE) framing = { x, y, scale };
  }

  // An edit plays the fight again, and what was heard already must not sound as news.
  watch(() => fight.lastEdit, hush);

  /** Seconds that the camera has not yet moved for. */
  let unshown = 0;

  /** It comes between frames, as soon as the engine has answered, so that the painter has it for the very next. */
  function show() {
    fight.show();
    if (fight.moment && width > 0) follow(fight.moment, unshown);
    if (fight.moment && !fight.isPaused) hear(fight.moment.view.frame, camera);
    unshown = 0;
    hands.camera = camera;
  }

  onMount(() => {
    let before: number | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function frame(now: number) {
      request = requestAnimationFrame(frame);
      const seconds = (now - (before ?? now)) / 1000;
      before = now;
      unshown += seconds;
      fight.pass(seconds);
      pad.read();
      hands.report();
      // A busy browser may run two frames before a timer, and the first would then outlive the screen.
      clearTimeout(timer);
      if (!fight.isAwaitingView) timer = setTimeout(show);
    }
    let request = requestAnimationFrame(frame);
    fight.onview = show;
    return () => {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      fight.onview = undefined;
    };
  });

  function paint(canvas: HTMLCanvasElement) {
    const painter = new Painter(canvas, () => {
      hands.pause();
      fight.failure = words.noPicture;
    });
    $effect(() => {
      if (!fight.moment || !framing || width === 0 || height === 0) return;
      const { roster, ...moment } = fight.moment;
      const screen = { width, height, density: devicePixelRatio.current ?? 1, covered };
      const look = { calm: prefersReducedMotion.current, theme: { name: theme.name, ink: theme.ink } };
      painter.show({ ...moment, teams: roster.teams, framing, ...screen, ...look });
    });
    return () => painter.close();
  }

  const handlers: Gestures = {
    click: (at) => device.kind === 'touch' && hands.walkTo(at),
    hover: () => undefined,
    drag: () => ({ move: () => undefined }),
    zoom: (factor) => (zoom = clamp(zoom * factor, ...ZOOMS)),
  };
</script>

<canvas
  class="fills"
  style:cursor="crosshair"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach paint}
  {@attach mouse(hands)}
  {@attach gestures(handlers)}
></canvas>
