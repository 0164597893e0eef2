<!-- A table of figures with a heading for each row, which scrolls sideways where it must. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Over the rows' headings. */
    title: string;
    headings: readonly string[];
    rows: readonly Row[];
    isChosen: (row: Row) => boolean;
    heading: Snippet<[Row]>;
    cells: Snippet<[Row]>;
  }

  const { title, headings, rows, isChosen, heading, cells }: Props = $props();
</script>

<div>
  <table>
    <thead>
      <tr class="muted">
        <th scope="col">{title}</th>
        {#each headings as text, index (index)}<th scope="col" class="number">{text}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr class={{ chosen: isChosen(row) }}>
          <th scope="row">{@render heading(row)}</th>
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
