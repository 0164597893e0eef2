<!-- A table with a row for each measure, which scrolls sideways where it must. -->
<script lang="ts" generics="Row extends { measure: MeasureSummary }">
  import type { Snippet } from 'svelte';
  import type { MeasureSummary } from '#engine';
  import { useLab } from '../lab.svelte.js';
  import { labelOf } from './measures.js';
  import { words } from '../words.js';

  const { headings, rows, cells }: { headings: readonly string[]; rows: readonly Row[]; cells: Snippet<[Row]> } =
    $props();
  const lab = useLab();
</script>

<div>
  <table>
    <thead>
      <tr class="muted">
        <th scope="col">{words.spread.measure}</th>
        {#each headings as heading (heading)}<th scope="col" class="number">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.measure.name)}
        {const { name } = $derived(row.measure)}
        <tr class={{ chosen: name === lab.measure?.name }}>
          <th scope="row">
            <button class="link" data-tip={name} onclick={() => (lab.chosenMeasure = name)}>
              {labelOf(row.measure)}
            </button>
          </th>
          {@render cells(row)}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    margin-inline: -6px;
    overflow-x: auto;
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--grid);
  }

  tbody tr:hover {
    background: var(--raised);
  }

  tbody .chosen {
    background: var(--lit);
  }
</style>
