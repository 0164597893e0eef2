<!-- A crisp canvas that fills its parent, and paints again whenever something that `paint` read changes. -->
<script lang="ts">
  import type { HTMLCanvasAttributes } from 'svelte/elements';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { paintScaled, type Context } from '../base/look/paint.js';
  import { theme } from './theme.svelte.js';

  interface Props extends HTMLCanvasAttributes {
    paint: (context: Context, width: number, height: number) => void;
    /** `paint` covers all of it. Without a GPU, clearing a window takes a millisecond. */
    opaque?: boolean;
    width?: number;
    height?: number;
  }

  let { paint, opaque = false, width = $bindable(0), height = $bindable(0), ...rest }: Props = $props();

  function draw(canvas: HTMLCanvasElement) {
    void theme.fontsLoaded;
    const context = width > 0 && height > 0 && canvas.getContext('2d', { alpha: !opaque });
    if (!context) return;
    if (!opaque) context.clearRect(0, 0, canvas.width, canvas.height);
    paintScaled(context, { width, height }, devicePixelRatio.current ?? 1, () => paint(context, width, height));
  }
</script>

<canvas class="fills" bind:clientWidth={width} bind:clientHeight={height} {...rest} {@attach draw}></canvas>
