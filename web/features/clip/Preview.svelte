<!-- The clip as it will be, over and over. -->
<script lang="ts">
  import { Pause, Play } from 'lucide';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { Projector } from './projector.js';
  import { lengthOf, pixelsOf, type Take } from './take.js';
  import { words } from './words.js';

  const LAST_SECONDS = 1;

  /** While it is `held`, it leaves the engine to the export. */
  const { take, held }: { take: Take; held: boolean } = $props();

  let playing = $state(!prefersReducedMotion.current);
  /** How far through the clip it is. A still is taken from the middle, as little has happened at the start. */
  let share = $state(prefersReducedMotion.current ? 0.5 : 0);
  let lastShown: Take | undefined;

  const nextFrame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));

  async function show(context: CanvasRenderingContext2D, take: Take, moves: boolean, signal: AbortSignal) {
    const projector = await Projector.load(take, signal);
    const length = Math.max(0, lengthOf(take));
    // Whoever moves an end of the stretch wants to see that end.
    if (lastShown && take.from !== lastShown.from) share = 0;
    else if (lastShown && take.to !== lastShown.to) share = moves ? Math.max(0, 1 - LAST_SECONDS / length) : 1;
    lastShown = take;
    const first = share * length;
    if (!moves || length === 0) return projector.draw(context, first);
    for (let start = await nextFrame(), now = start; !signal.aborted; now = await nextFrame()) {
      const seconds = (first + (now - start) / 1000) % length;
      share = seconds / length;
      await projector.draw(context, seconds);
    }
  }

  function project(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d');
    if (!context || held) return;
    const stop = new AbortController();
    const { run } = take;
    show(context, take, playing, stop.signal).catch(
      (error: unknown) => stop.signal.aborted || run.remote.complain(error),
    );
    return () => stop.abort();
  }
</script>

<div class="preview">
  <div class="picture" role="img" aria-label={words.preview}>
    <canvas {...pixelsOf(take.shape, Math.min(2, Math.ceil(devicePixelRatio.current ?? 1)))} {@attach project}></canvas>
  </div>
  <div class="strip">
    <IconButton
      icon={playing ? Pause : Play}
      label={playing ? t.transport.pause : t.transport.play}
      onclick={() => (playing = !playing)}
    />
    <span class="track"><span style:scale="{share} 1"></span></span>
    <span class="muted">{t.seconds(take.from + share * (take.to - take.from))}</span>
  </div>
</div>

<style>
  .preview {
    display: grid;
    align-content: start;
    gap: 4px;
  }

  .picture {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .strip {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .track {
    display: grid;
    flex: 1;
    height: 3px;
    background: var(--line);
  }

  .track > span {
    background: var(--accent);
    transform-origin: left;
  }
</style>
