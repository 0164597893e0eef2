<!-- The head of a row or of a column, with a plot if that is a series. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Grid } from '../grid.js';
  import Plot from './Plot.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    grid: Grid;
    of: 'rows' | 'columns';
    index: number;
    isLit: boolean;
    /** The cell that names it is out of view. */
    showsName: boolean;
  }

  const { grid, of, index, isLit, showsName, ...rest }: Props = $props();
  const isRow = $derived(of === 'rows');
  const { label, owner, name } = $derived(isRow ? grid.rowHead(index) : grid.columnHead(index));
  const isSeries = $derived(isRow === (grid.direction === 'across') && (isRow || index !== grid.keyColumn));
</script>

<div role={isRow ? 'rowheader' : 'columnheader'} class={['head', of, { lit: isLit, named: owner }]} {...rest}>
  <span class="name" data-tip={owner ? `${label}\n${owner}` : undefined}>
    {#if owner}<small class="clip">{owner}</small>{/if}
    <span class="clip">{(showsName && name) || label}</span>
  </span>
  {#if isSeries}<Plot {grid} row={isRow ? index : 0} column={isRow ? 0 : index} />{/if}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    height: 100%;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: var(--raised);
    color: var(--muted);
    font-size: 11.5px;
  }

  .rows {
    --plot-width: 34px;
    position: sticky;
    left: 0;
    z-index: 2;
    justify-content: center;
    gap: 6px;
    padding: 0 4px;
  }

  .columns {
    --plot-width: 100%;
    position: absolute;
    top: 0;
    flex-direction: column;
    gap: 2px;
    padding: 3px 8px 0;
  }

  .name {
    display: grid;
    min-width: 0;
    max-width: 100%;
    line-height: 1.25;
  }

  .named {
    color: var(--ink);
  }

  .rows.named {
    justify-content: space-between;
    padding: 0 8px 0 10px;
  }

  small {
    color: var(--muted);
    font-size: 10.5px;
  }

  .lit {
    color: var(--accent);
  }
</style>
