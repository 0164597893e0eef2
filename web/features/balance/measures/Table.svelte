<!-- A table with a row for each measure. -->
<script lang="ts" generics="Row extends { measure: MeasureSummary }">
  import type { Snippet } from 'svelte';
  import type { MeasureSummary } from '#engine';
  import { useLab } from '../lab.svelte.js';
  import Rows from '../parts/Rows.svelte';
  import { words } from '../words.js';
  import { labelOf } from './measures.js';

  const { headings, rows, cells }: { headings: readonly string[]; rows: readonly Row[]; cells: Snippet<[Row]> } =
    $props();
  const lab = useLab();
</script>

<Rows
  title={words.spread.measure}
  {headings}
  {rows}
  isChosen={({ measure }) => measure.name === lab.measure?.name}
  {cells}
>
  {#snippet heading({ measure })}
    <button class="link" data-tip={measure.name} onclick={() => (lab.chosenMeasure = measure.name)}>
      {labelOf(measure)}
    </button>
  {/snippet}
</Rows>
