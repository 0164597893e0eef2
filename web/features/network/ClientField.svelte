<!-- The client's arena. It is only to be looked at: units are picked and told what to do on the server's. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Context } from '../../base/look/paint.js';
  import { t } from '../../base/text/index.js';
  import type { Answer } from '../../engine/query.svelte.js';
  import { Camera } from '../../state/picture/camera.js';
  import { Follower, glideSeconds } from '../../state/picture/follow.js';
  import { paintArena } from '../../state/picture/paint-arena.js';
  import { rosterOf } from '../../state/picture/roster.js';
  import { stageOf } from '../../state/picture/stage.js';
  import { useSession } from '../../state/session.svelte.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { theme } from '../../ui/theme.svelte.js';
  import { words } from './words.js';

  const { answer, unit }: { answer: Answer<'clientAt'>; unit: string } = $props();
  const { playhead, runner } = useSession();
  const follower = new Follower();
  let followedSeconds = Infinity;

  function paint(context: Context, width: number, height: number) {
    const { run, value } = answer;
    const calm = prefersReducedMotion.current;
    const seconds = run.seconds(value.frame.tick);
    const glide = glideSeconds(seconds - followedSeconds, playhead.playing && !calm);
    followedSeconds = seconds;
    follower.bounds = run.data.bounds;
    const stage = stageOf({
      roster: rosterOf({ units: value.units, tickRate: run.tickRate }, run.teams),
      frame: value.frame,
      camera: new Camera(follower.next(value.frame, width, height, glide), width, height),
      density: devicePixelRatio.current,
      ink: theme.ink,
      words: t.arena,
      calm,
    });
    paintArena(context, stage);
  }
</script>

<div class={['fills', { stale: runner.stale }]} role="img" aria-label={words.picture(unit)}>
  <Canvas {paint} opaque />
</div>

<style>
  .stale {
    opacity: 0.5;
  }
</style>
