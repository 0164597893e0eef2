<!-- The stick comes to wherever the thumb lands in its corner. -->
<script lang="ts">
  import type { Point } from '../../../ui/gestures.js';
  import { AT_REST, type Hands } from '../input/hands.svelte.js';
  import { finger, type Finger } from '../input/touch.js';

  /** In pixels. */
  const THROW = 42;

  const { hands }: { hands: Hands } = $props();
  let base: HTMLElement;
  let shift = $state.raw(AT_REST);
  let tilt = $state.raw(AT_REST);

  function begin(at: Point): Finger {
    const { left, top, width, height } = base.getBoundingClientRect();
    shift = { x: at.x - left - width / 2, y: at.y - top - height / 2 };
    return {
      move({ x, y }) {
        const length = Math.max(THROW, Math.hypot(x, y));
        hands.headings.thumb = tilt = { x: x / length, y: y / length };
      },
      lift: () => (hands.headings.thumb = tilt = shift = AT_REST),
    };
  }
</script>

<div class="corner" data-stick {@attach finger(begin)}>
  <div class="base" bind:this={base} style:translate="{shift.x}px {shift.y}px">
    <div class="knob" style:translate="{tilt.x * THROW}px {-tilt.y * THROW}px"></div>
  </div>
</div>

<style>
  .corner {
    position: absolute;
    bottom: 0;
    left: 0;
    width: min(45%, 300px);
    height: min(60%, 260px);
    touch-action: none;
  }

  .base {
    position: absolute;
    bottom: max(26px, env(safe-area-inset-bottom));
    left: max(22px, env(safe-area-inset-left));
    display: grid;
    place-items: center;
    width: 116px;
    height: 116px;
    border: 1.5px solid color-mix(in srgb, var(--ink) 25%, transparent);
    border-radius: 50%;
    background: color-mix(in srgb, var(--ink) 6%, transparent);
  }

  .knob {
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--ink) 30%, transparent);
  }
</style>
