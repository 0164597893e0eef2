<!-- A measure's mean over two numbers. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import { describeOverrides } from '../../../base/link/overrides.js';
  import { risingHeat } from '../charts/heat.js';
  import HeatMap, { type Tile } from '../charts/HeatMap.svelte';
  import { extentOf, scaleOf } from '../charts/scale.js';
  import { spell, titleOf, type Axis } from '../knobs/ranges.js';
  import { formatterOf, intervalOf, measureIn } from '../measures/measures.js';
  import type { Point } from '../work/work.js';

  interface Props {
    across: Axis;
    up: Axis;
    points: readonly Point[];
    measure: MeasureSummary;
    chosen: Point | undefined;
    onchoose: (index: number) => void;
  }

  const { across, up, points, measure, chosen, onchoose }: Props = $props();
  const format = $derived(formatterOf(measure));
  const heatOf = $derived(scaleOf(extentOf(points.map(({ summary }) => measureIn(summary, measure.name).mean)), 0, 1));
  const headingsOf = ({ values, isPercentage }: Axis) => values.map((value) => spell(value, isPercentage));

  function tileOf(index: number): Tile | undefined {
    const point = points[index];
    if (!point) return undefined;
    const statistics = measureIn(point.summary, measure.name);
    return {
      text: format(statistics.mean),
      tip: `${describeOverrides(point.overrides)}\n${intervalOf(statistics, format)}`,
      style: risingHeat(heatOf(statistics.mean)),
      isChosen: point === chosen,
      choose: () => onchoose(index),
    };
  }
</script>

<HeatMap
  rowTitle={titleOf(up)}
  columnTitle={titleOf(across)}
  rows={headingsOf(up)}
  columns={headingsOf(across)}
  tiles={up.values.map((_, row) => across.values.map((_, column) => tileOf(row * across.values.length + column)))}
/>
