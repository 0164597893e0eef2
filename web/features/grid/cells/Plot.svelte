<!-- The shape of one series: a line if it goes by level, and otherwise bars. -->
<script lang="ts">
  import { brief } from '../../../base/text/format.js';
  import { numberText } from '../../../base/project/csv-field.js';
  import { cellAt, levelAt, seriesThrough, type Grid, type Spot } from '../grid.js';
  import { words } from '../words.js';

  /** No more could be told apart. */
  const MOST_POINTS = 60;

  const { grid, row, column }: { grid: Grid } & Spot = $props();

  const written = $derived(
    seriesThrough(grid, { row, column }).flatMap((spot, index) => {
      const { value = null, isPercentage = false } = cellAt(grid, spot) ?? {};
      const x = grid.levels ? levelAt(grid, spot) : index;
      return value === null || x === null ? [] : { x, y: value, isPercentage };
    }),
  );
  const curve = $derived(grid.plots?.[column]);
  const points = $derived(curve?.levels.map((x, at) => ({ x, y: curve.values[at] ?? 0 })) ?? written);
  const extent = (values: number[]) =>
    [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  const shareOf = (value: number, [low, high]: readonly [number, number]) =>
    high > low ? (100 * (value - low)) / (high - low) : 50;

  const { path, tip } = $derived.by(() => {
    if (points.length < 2) return {};
    const [xs, ys] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
    const stride = curve ? 1 : Math.ceil(points.length / MOST_POINTS);
    const drawn = points.filter((_, at) => at % stride === 0 || at === points.length - 1).sort((a, b) => a.x - b.x);
    const fromZero = [Math.min(0, ys[0]), Math.max(0, ys[1])] as const;
    const steps = drawn.map(({ x, y }, at) =>
      grid.levels
        ? `${at === 0 ? 'M' : 'L'}${shareOf(x, xs)} ${-shareOf(y, ys)}`
        : `M${(100 * (at + 0.5)) / drawn.length} ${-shareOf(0, fromZero)}V${-shareOf(y, fromZero)}`,
    );
    const spell = (value: number) => (written[0]?.isPercentage ? numberText(value, true) : brief(value));
    return { path: steps.join(''), tip: words.between(spell(ys[0]), spell(ys[1])) };
  });
</script>

{#if path}
  <span data-tip={tip}>
    <svg viewBox="0 -100 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={path} stroke-width={grid.levels || points.length > 10 ? 1.5 : 3} />
    </svg>
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    width: var(--plot-width);
    height: 14px;
  }

  svg {
    width: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--code-key);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
