<script lang="ts">
  import type { Bin, MeasureSummary, Statistics } from '#engine';
  import { count, formatterOf, labelOf, percent } from '../measures/measures.js';
  import Plot from './Plot.svelte';
  import { extentOf, lineThrough, type Scale, type Spot } from './scale.js';
  import { words } from '../words.js';

  interface Props {
    measure: MeasureSummary;
    statistics: Statistics;
    /** Another version's, drawn in outline. */
    ghost?: Statistics;
    onopen: (seed: number) => void;
  }

  const { measure, statistics, ghost, onopen }: Props = $props();
  const format = $derived(formatterOf(measure));
  const widthOf = (bins: readonly Bin[]) => (bins[0] ? bins[0].to - bins[0].from : 1);

  /** Heights are shares of the runs, scaled as if the bins were as wide as the main histogram's. */
  function barsOf({ histogram }: Statistics) {
    const runs = histogram.reduce((sum, bin) => sum + bin.runs, 0);
    const scale = widthOf(statistics.histogram) / widthOf(histogram) / runs;
    return histogram.map((bin) => ({ ...bin, share: bin.runs * scale }));
  }

  function nameOf({ min, max, runs }: Bin): string {
    const [low, high] = [format(min), format(max)];
    return low === high ? words.spread.exact(low, count(runs)) : words.spread.bar(low, high, count(runs));
  }

  /** An outline drops to the axis wherever no bin is. */
  function stepsOf(x: Scale, y: Scale): Spot[] {
    return outline.flatMap(({ from, to, share }, index): Spot[] => [
      [x(from), y(outline[index - 1]?.to === from ? share : 0)],
      [x(from), y(share)],
      [x(to), y(share)],
      [x(to), y(outline[index + 1]?.from === to ? share : 0)],
    ]);
  }

  const bars = $derived(barsOf(statistics));
  const outline = $derived(ghost && ghost.min < ghost.max ? barsOf(ghost) : []);
  const across = $derived(extentOf([...bars, ...outline].flatMap(({ from, to }) => [from, to])));
  const tallest = $derived(Math.max(...[...bars, ...outline].map(({ share }) => share)));
</script>

<Plot label={labelOf(measure)} height={190} {across} up={[0, tallest * 1.04]} formatAcross={format} formatUp={percent}>
  {#snippet drawing(x, y)}
    {#each bars as bar, index (index)}
      {const width = $derived(x(bar.to) - x(bar.from))}
      {const height = $derived(Math.max(2, y(0) - y(bar.share)))}
      <rect x={x(bar.from) + 0.5} y={y(0) - height} width={Math.max(1, width - 1)} {height} rx="2" />
    {/each}
    <path d={lineThrough(stepsOf(x, y))} />
    <line x1={x(statistics.mean)} x2={x(statistics.mean)} y1={y(0)} y2="14" />
    <text x={x(statistics.mean)} y="9" text-anchor="middle">{words.spread.mean} {format(statistics.mean)}</text>
  {/snippet}
  {#snippet buttons(x, y)}
    {#each bars as bar, index (index)}
      <button
        aria-label={nameOf(bar)}
        tabindex={index === 0 ? 0 : -1}
        data-tip={`${nameOf(bar)}\n${words.spread.barHint}`}
        style:left="{x(bar.from)}px"
        style:width="{x(bar.to) - x(bar.from)}px"
        style:height="{y(0) - 14}px"
        onclick={() => onopen(bar.seed)}
      ></button>
    {/each}
  {/snippet}
</Plot>

<style>
  rect {
    fill: var(--data);
  }

  line,
  path {
    fill: none;
    stroke: var(--ink);
  }

  line {
    stroke-dasharray: 3 3;
  }

  path {
    stroke-width: 1.5;
    stroke-opacity: 0.75;
  }

  text {
    fill: var(--ink);
  }

  button {
    position: absolute;
    top: 14px;
    border-radius: 3px 3px 0 0;
  }

  button:hover {
    background: color-mix(in srgb, var(--ink) 14%, transparent);
  }
</style>
