<!-- Play's canvas, and its one loop of frames. -->
<script lang="ts" module>
  /** It outlasts a fight. */
  let zoom = 1;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Context } from '../../base/look/paint.js';
  import { clamp } from '../../base/math.js';
  import { Camera, type Framing } from '../../state/picture/camera.js';
  import { CUT, Follower } from '../../state/picture/follow.js';
  import { paintArena } from '../../state/picture/paint-arena.js';
  import { stageOf } from '../../state/picture/stage.js';
  import { hear, hush } from '../../state/sound/sound.svelte.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { distance, gestures, type Gestures } from '../../ui/gestures.js';
  import { theme } from '../../ui/theme.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import type { Fight, Moment } from './fight.svelte.js';
  import type { Pad } from './input/gamepad.js';
  import { device, type Hands } from './input/hands.svelte.js';
  import { mouse } from './input/mouse.js';
  import { paintGuides, type Covered } from './paint-guides.js';
  import { playerIn } from './roster.js';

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

  onMount(() => {
    let before: number | undefined;
    function frame(now: number) {
      request = requestAnimationFrame(frame);
      const seconds = (now - (before ?? now)) / 1000;
      before = now;
      fight.show(seconds);
      if (fight.moment && width > 0) follow(fight.moment, seconds);
      if (fight.moment && !fight.isPaused) hear(fight.moment.view.frame, camera);
      hands.camera = camera;
      pad.read();
      hands.report();
    }
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  });

  function paint(context: Context) {
    if (!fight.moment || !camera) {
      context.fillStyle = theme.ink.canvas;
      return context.fillRect(0, 0, width, height);
    }
    const { view, ...moment } = fight.moment;
    const [calm, density] = [prefersReducedMotion.current, devicePixelRatio.current];
    const stage = stageOf({ ...moment, frame: view.frame, camera, density, ink: theme.ink, calm, bare: true });
    paintArena(context, stage);
    paintGuides(context, stage, view, covered);
  }

  const handlers: Gestures = {
    click: (at) => device.kind === 'touch' && hands.walkTo(at),
    hover: () => undefined,
    drag: () => ({ move: () => undefined }),
    zoom: (factor) => (zoom = clamp(zoom * factor, ...ZOOMS)),
  };
</script>

<Canvas
  {paint}
  opaque
  bind:width
  bind:height
  style="cursor: crosshair"
  {@attach mouse(hands)}
  {@attach gestures(handlers)}
/>
