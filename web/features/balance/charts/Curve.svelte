<!-- A measure against the first number that its points set. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import { describeOverrides } from '../../../base/link/overrides.js';
  import { formatterOf, intervalOf, isYesOrNo, labelOf, measureIn } from '../measures/measures.js';
  import Plot from './Plot.svelte';
  import { spell, titleOf, type Axis } from '../knobs/ranges.js';
  import { areaBetween, extentOf, lineThrough, type Scale, type Spot } from './scale.js';
  import type { Point } from '../work/work.js';
  import { words } from '../words.js';

  interface Props {
    axis: Axis;
    points: readonly Point[];
    measure: MeasureSummary;
    chosen: Point | undefined;
    /** The value that the text has. */
    written?: number;
    target?: number;
    onchoose: (index: number) => void;
  }

  const { axis, points, measure, chosen, written, target, onchoose }: Props = $props();
  const ROOM_FOR_A_LABEL = 44;
  const format = $derived(formatterOf(measure));
  const formatAcross = (value: number) => spell(value, axis.isPercentage);

  const dots = $derived(
    points
      .map((point, index) => ({
        point,
        index,
        at: point.overrides[0]?.value ?? 0,
        ...measureIn(point.summary, measure.name),
      }))
      .sort((a, b) => a.at - b.at),
  );
  /** Of what is only ever 0 or 1, the band would fill the picture and say nothing. */
  const hasBand = $derived(!isYesOrNo(measure));
  const across = $derived(extentOf(axis.values, 0.03));
  const up = $derived(
    extentOf(
      [
        ...dots.flatMap(({ low, high, p5, p95 }) => (hasBand ? [low, high, p5, p95] : [low, high])),
        ...(target === undefined ? [] : [target]),
      ],
      0.08,
    ),
  );
  const spots = (key: 'mean' | 'p5' | 'p95', x: Scale, y: Scale) => dots.map((dot): Spot => [x(dot.at), y(dot[key])]);
</script>

<Plot
  label={`${labelOf(measure)} · ${titleOf(axis)}`}
  height={280}
  {across}
  {up}
  {formatAcross}
  formatUp={format}
  title={titleOf(axis)}
>
  {#snippet drawing(x, y)}
    {#if written !== undefined && written >= across[0] && written <= across[1]}
      <line class="mark" x1={x(written)} x2={x(written)} y1={y(up[0])} y2="14" />
      <text x={x(written)} y="9" text-anchor="middle">{words.sweep.now}</text>
    {/if}
    {#if target !== undefined}
      <line class="mark target" x1={x(across[0])} x2={x(across[1])} y1={y(target)} y2={y(target)} />
      {const isClearOnLeft = $derived(
        Math.abs((dots[0]?.mean ?? 0) - target) > Math.abs((dots.at(-1)?.mean ?? 0) - target),
      )}
      <text
        class="target"
        x={x(across[isClearOnLeft ? 0 : 1])}
        y={y(target) - 6}
        text-anchor={isClearOnLeft ? 'start' : 'end'}
      >
        {words.sweep.target}
        {format(target)}
      </text>
    {/if}
    {#if hasBand}<path class="band" d={areaBetween(spots('p95', x, y), spots('p5', x, y))} />{/if}
    <path class="mean" d={lineThrough(spots('mean', x, y))} />
    {#each dots as { at, mean, low, high } (at)}
      {const hasRoom = $derived(
        target === undefined && (x(across[1]) - x(across[0])) / axis.values.length > ROOM_FOR_A_LABEL,
      )}
      <path class="interval" d="M{x(at)} {y(low)}V{y(high)}" />
      <circle cx={x(at)} cy={y(mean)} r="4" />
      {#if hasRoom}<text
          class="value"
          x={x(at)}
          y={y(high) - 11}
          text-anchor={x(at) - x(across[0]) < 12 ? 'start' : 'middle'}
        >
          {format(mean)}
        </text>{/if}
    {/each}
    <!-- Last, as a search crowds its other points round it. -->
    {#each dots.filter(({ point }) => point === chosen) as { at, mean } (at)}
      <circle class="chosen" cx={x(at)} cy={y(mean)} r="6" />
    {/each}
  {/snippet}
  {#snippet buttons(x, y)}
    {#each dots as { point, index, at, mean, low, high } (at)}
      {const label = $derived(`${describeOverrides(point.overrides.slice(0, 1))}: ${format(mean)}`)}
      <button
        aria-label={label}
        aria-pressed={point === chosen}
        tabindex={point === (chosen ?? points[0]) ? 0 : -1}
        data-tip={`${label}\n${intervalOf({ low, high }, format)}\n${words.sweep.choose}`}
        style:left="{x(at)}px"
        style:top="{y(mean)}px"
        onclick={() => onchoose(index)}
      ></button>
    {/each}
  {/snippet}
</Plot>

<style>
  .band {
    fill: var(--data);
    fill-opacity: 0.16;
  }

  .mean,
  .interval {
    fill: none;
    stroke: var(--data);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--data);
    stroke: var(--panel);
    stroke-width: 1.5;
  }

  .chosen,
  text.target {
    fill: var(--accent);
  }

  .mark {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }

  .mark.target {
    stroke: var(--accent);
  }

  .value {
    fill: var(--ink);
    stroke: var(--panel);
    stroke-width: 3;
    stroke-opacity: 0.6;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  button {
    position: absolute;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    translate: -50% -50%;
  }

  button:hover {
    background: color-mix(in srgb, var(--ink) 14%, transparent);
  }
</style>
