<!-- A measure's mean over two numbers. Each cell says its value, so colour only helps. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import { moveFocus } from '../../../ui/roving.js';
  import { formatterOf, measureIn } from '../measures/measures.js';
  import { spell } from '../knobs/ranges.js';
  import { extentOf, scaleOf } from './scale.js';
  import type { Axis, Point } from '../work/work.js';

  interface Props {
    across: Axis;
    up: Axis;
    points: readonly Point[];
    measure: MeasureSummary;
    chosen: Point | undefined;
    onchoose: (index: number) => void;
  }

  const { across, up, points, measure, chosen, onchoose }: Props = $props();
  /** Perceived lightness above which dark text is the easier to read. */
  const PALE = 0.59;

  const format = $derived(formatterOf(measure));
  const means = $derived(points.map(({ summary }) => measureIn(summary, measure.name).mean));
  const heatOf = $derived(scaleOf(extentOf(means), 0, 1));

  /** From deep violet through teal to yellow, ever lighter. It steps over the shades that suit neither ink. */
  function paint(mean: number): string {
    const heat = heatOf(mean);
    const even = 0.3 + heat * 0.54;
    const lightness = even < PALE - 0.07 ? even : even + 0.08;
    return `background: oklch(${lightness} ${0.085 + 0.06 * heat ** 2} ${290 - 190 * heat}); color: ${lightness > PALE ? '#000' : '#fff'}`;
  }
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <table onkeydown={(event) => moveFocus(event, 'ArrowLeft', 'ArrowRight')}>
    <thead>
      <tr>
        <th rowspan="2" scope="col" class="corner">{up.name}</th>
        <th colspan={across.values.length} scope="colgroup">{across.name}</th>
      </tr>
      <tr class="muted">
        {#each across.values as value (value)}<th scope="col">{spell(value, across.isPercentage)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each up.values as value, row (value)}
        <tr>
          <th scope="row" class="muted number">{spell(value, up.isPercentage)}</th>
          {#each across.values as each, column (each)}
            {const index = $derived(row * across.values.length + column)}
            {const mean = $derived(means[index])}
            <td>
              {#if mean !== undefined}
                <button
                  style={paint(mean)}
                  aria-pressed={points[index] === chosen}
                  tabindex={points[index] === (chosen ?? points[0]) ? 0 : -1}
                  onclick={() => onchoose(index)}
                >
                  {format(mean)}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }

  table {
    border-collapse: separate;
    border-spacing: 2px;
    font-size: 11.5px;
    white-space: nowrap;
  }

  thead th,
  button {
    text-align: center;
  }

  thead .corner {
    width: 1%;
    text-align: right;
    vertical-align: bottom;
  }

  td {
    height: 28px;
    padding: 0;
    border-radius: 4px;
    background: var(--raised);
  }

  button {
    width: 100%;
    height: 28px;
    padding-inline: 4px;
    border-radius: 4px;
  }

  button:hover,
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--accent),
      inset 0 0 0 1px var(--panel);
  }
</style>
