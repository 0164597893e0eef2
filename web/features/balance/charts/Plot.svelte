<!-- A chart's frame: its grid and labels, a layer to draw on, and one for buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { moveFocus } from '../../../ui/roving.js';
  import { scaleOf, ticksOf, type Extent, type Scale } from './scale.js';

  interface Props {
    label: string;
    height: number;
    across: Extent;
    up: Extent;
    formatAcross: (value: number) => string;
    formatUp: (value: number) => string;
    /** Written under the ticks. */
    title?: string;
    drawing: Snippet<[Scale, Scale]>;
    buttons?: Snippet<[Scale, Scale]>;
  }

  const { label, height, across, up, formatAcross, formatUp, title, drawing, buttons }: Props = $props();
  const CHARACTER = 6.5;

  let width = $state(0);
  const bottom = $derived(height - (title ? 38 : 20));
  const levels = $derived(ticksOf(up, height / 45));
  const left = $derived(12 + CHARACTER * Math.max(...levels.map((level) => formatUp(level).length)));
  const right = $derived(width - 18);
  const x = $derived(scaleOf(across, left, right));
  const y = $derived(scaleOf(up, bottom, 18));
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  role="group"
  aria-label={label}
  style:height="{height}px"
  bind:clientWidth={width}
  onkeydown={(event) => moveFocus(event, 'ArrowLeft', 'ArrowRight')}
>
  {#if width > 0}
    <svg {width} {height} aria-hidden="true">
      {#each levels as level (level)}
        <line x1={left} x2={right} y1={y(level)} y2={y(level)} />
        <text x={left - 8} y={y(level) + 4} text-anchor="end">{formatUp(level)}</text>
      {/each}
      <line class="base" x1={left} x2={right} y1={bottom} y2={bottom} />
      {#each ticksOf(across, width / 70) as tick (tick)}
        <line class="base" x1={x(tick)} x2={x(tick)} y1={bottom} y2={bottom + 4} />
        <text x={x(tick)} y={bottom + 17} text-anchor="middle">{formatAcross(tick)}</text>
      {/each}
      {#if title}<text class="title" x={(left + right) / 2} y={height - 4} text-anchor="middle">{title}</text>{/if}
      {@render drawing(x, y)}
    </svg>
    {@render buttons?.(x, y)}
  {/if}
</div>

<style>
  div {
    position: relative;
  }

  svg {
    position: absolute;
    overflow: visible;
    fill: var(--muted);
    font-size: 11px;
  }

  line {
    stroke: var(--line);
    stroke-opacity: 0.5;
    shape-rendering: crispEdges;
  }

  .base {
    stroke-opacity: 1;
  }

  .title {
    fill: var(--ink);
  }
</style>
