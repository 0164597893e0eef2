<!-- A sample's skill in motion. Out of view it has neither frames nor a canvas. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Sample } from 'virtual:samples';
  import { theme } from '../../ui/theme.svelte.js';
  import { PICTURE, type Reel } from './reel.js';
  import { keepPainting } from './rounds.js';
  import type { Studio } from './studio.js';

  interface Props {
    sample: Sample;
    studio: Studio;
    still: boolean;
    /** Shown until there is a picture, or if there can be none. */
    children: Snippet;
  }

  const { sample, studio, still, children }: Props = $props();

  let inView = $state(false);
  let width = $state(0);
  let reel = $state.raw<Reel | null>(null);

  function observe(element: HTMLElement) {
    const observer = new IntersectionObserver((entries) => (inView = entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);
    return () => observer.disconnect();
  }

  $effect(() => {
    if (!inView) return;
    const stop = new AbortController();
    studio.film(sample, stop.signal).then(
      (made) => stop.signal.aborted || (reel = made),
      () => undefined,
    );
    return () => {
      stop.abort();
      reel = null;
    };
  });

  function show(canvas: HTMLCanvasElement) {
    const [context, shown, { ink }] = [canvas.getContext('2d'), reel, theme];
    if (!context || !shown) return;
    const density = (width * Math.min(2, devicePixelRatio.current ?? 1)) / PICTURE.width;
    Object.assign(canvas, { width: PICTURE.width * density, height: PICTURE.height * density });
    context.scale(density, density);
    void theme.fontsLoaded;
    if (still) return shown.paintStill(context, ink);
    let start: number | undefined;
    return keepPainting((now) => {
      context.save();
      shown.paint(context, ink, (now - (start ??= now)) / 1000);
      context.restore();
    });
  }
</script>

<div aria-hidden="true" bind:clientWidth={width} {@attach observe}>
  {@render children()}
  {#if reel}<canvas {@attach show}></canvas>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 16 / 9;
    background: var(--canvas);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
