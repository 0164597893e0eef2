<!-- A table of coloured buttons. Each says its value, so colour only helps. -->
<script module lang="ts">
  export interface Tile {
    readonly text: string;
    /** In small print under it. */
    readonly note?: string;
    readonly tip: string;
    readonly style: string;
    readonly isChosen: boolean;
    readonly choose: () => void;
  }
</script>

<script lang="ts">
  import { moveFocus } from '../../../ui/roving.js';

  interface Props {
    rowTitle: string;
    columnTitle: string;
    rows: readonly string[];
    columns: readonly string[];
    /** By row and column. One that is yet to come is undefined, and one that never will is null. */
    tiles: readonly (readonly (Tile | null | undefined)[])[];
    /** A last column, of plain text. */
    margin?: { title: string; texts: readonly string[] };
  }

  const { rowTitle, columnTitle, rows, columns, tiles, margin }: Props = $props();
  const tabStop = $derived(tiles.flat().find((tile) => tile?.isChosen) ?? tiles.flat().find(Boolean));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const button = document.activeElement;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || !(button instanceof HTMLElement)) return moveFocus(event, 'ArrowLeft', 'ArrowRight');
    event.preventDefault();
    const column = [...event.currentTarget.querySelectorAll<HTMLElement>(`[data-column="${button.dataset.column}"]`)];
    column[column.indexOf(button) + step]?.focus();
  }
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <table class={{ wordy: columns.length > 3 && columns.some(({ length }) => length > 6) }} {onkeydown}>
    <thead>
      <tr>
        <th rowspan="2" scope="col" class="side">{rowTitle}</th>
        <th colspan={columns.length} scope="colgroup">{columnTitle}</th>
        {#if margin}<th rowspan="2" scope="col" class="side">{margin.title}</th>{/if}
      </tr>
      <tr class="muted">
        {#each columns as heading, column (column)}<th scope="col" style:width="{100 / columns.length}%">
            <span>{heading}</span>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as heading, row (row)}
        <tr>
          <th scope="row" class="muted number">{heading}</th>
          {#each tiles[row] as tile, column (column)}
            <td class={{ never: tile === null }}>
              {#if tile}
                <button
                  style={tile.style}
                  data-column={column}
                  data-tip={tile.tip}
                  aria-pressed={tile.isChosen}
                  tabindex={tile === tabStop ? 0 : -1}
                  onclick={tile.choose}
                >
                  {tile.text}{#if tile.note}<small>{tile.note}</small>{/if}
                </button>
              {/if}
            </td>
          {/each}
          {#if margin}<td class="margin number">{margin.texts[row]}</td>{/if}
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

  thead .side {
    text-align: right;
    vertical-align: bottom;
  }

  tbody th {
    position: sticky;
    left: 0;
    background: var(--panel);
  }

  td {
    height: 32px;
    padding: 0;
    border-radius: 4px;
    background: var(--raised);
  }

  .never,
  .margin {
    background: none;
  }

  .margin {
    padding-inline: 6px;
    font-weight: 600;
  }

  button {
    display: block;
    width: 100%;
    height: 32px;
    padding-inline: 4px;
    border-radius: 4px;
    line-height: 1.15;
  }

  small {
    display: block;
    font-size: 10px;
  }

  button:hover,
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--accent),
      inset 0 0 0 1px var(--panel);
  }

  /* Names stand on end, so that a phone shows the whole table. */
  @container (max-width: 560px) {
    .wordy span {
      display: inline-block;
      writing-mode: vertical-rl;
      rotate: 180deg;
    }

    .wordy th {
      padding-inline: 2px;
      vertical-align: bottom;
    }

    .wordy tbody th {
      vertical-align: middle;
    }

    .wordy button,
    .wordy .margin {
      padding-inline: 1px;
    }

    .wordy small {
      display: none;
    }
  }
</style>
