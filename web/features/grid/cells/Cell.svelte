<script lang="ts">
  import type { Diagnostic } from '#engine';
  import type { GridEditor } from '../editing/grid-editor.svelte.js';
  import { cellAt, isIn, isSameSpot, spelt, type Grid, type Spot } from '../grid.js';
  import type { Finder } from '../marks.js';
  import type { Picker } from '../picker.js';
  import type { Layout } from './layout.js';

  interface Props extends Spot {
    editor: GridEditor;
    grid: Grid;
    layout: Layout;
    problemsIn: Finder<Diagnostic>;
    picker: Picker | undefined;
  }

  const { editor, grid, layout, problemsIn, picker, row, column }: Props = $props();
  const spot = $derived({ row, column });
  const box = $derived(layout.boxOf(spot));
  const cell = $derived(cellAt(grid, spot));
  const content = $derived(editor.live.contentAt(spot));
  const text = $derived(content.text || spelt(content, grid.decimalMark));
  const problems = $derived(problemsIn(cell));
  const pieces = $derived(picker?.piecesAt(spot) ?? []);
  const isSelected = $derived(isIn(editor.cursor.range, spot));
  const isTitle = $derived(row < (grid.headerRow ?? 0));
  const isKey = $derived(row === grid.headerRow || (column === grid.keyColumn && grid.headerRow !== null && !isTitle));
  /** A header goes to the side that its numbers are on. */
  const isRight = $derived(
    row === grid.headerRow ? typeof grid.rows[row + 1]?.[column]?.value === 'number' : /^[-\d.,%\s]+$/.test(text),
  );
</script>

<div
  role="gridcell"
  aria-colindex={column + 2}
  aria-selected={isSelected}
  aria-invalid={problems.some(({ severity }) => severity === 'error') || undefined}
  class={{
    active: isSameSpot(editor.cursor.active, spot),
    key: isKey,
    title: isTitle,
    right: isRight || content.value !== null,
    code: !isKey && text.includes('$'),
    void: !cell && !grid.reshape,
    faulty: problems.length > 0,
    pickable: pieces.length > 0,
  }}
  style:left="{box.left}px"
  style:width="{box.width}px"
  data-tip={problems.map(({ message }) => message.text).join('\n') || (text.length > 26 ? text : undefined)}
>
  <span class="clip">
    {#each pieces as { text: part, place }, index (index)}
      {#if place}<mark data-piece={index}>{part}</mark>{:else}{part}{/if}
    {:else}
      {text}
    {/each}
  </span>
</div>

<style>
  div {
    --fault: var(--warn);
    position: absolute;
    top: 0;
    display: flex;
    align-items: center;
    height: 100%;
    padding: 0 7px;
    border: solid color-mix(in srgb, var(--line) 60%, transparent);
    border-width: 0 1px 1px 0;
    cursor: cell;
  }

  .right {
    justify-content: end;
  }

  .key {
    font-weight: 600;
  }

  .title {
    color: var(--muted);
  }

  .title span {
    overflow: visible;
  }

  .code {
    color: var(--code-variable);
  }

  .void {
    background: repeating-linear-gradient(135deg, var(--grid) 0 2px, transparent 2px 6px);
  }

  [aria-selected='true']:not(.active) {
    background: var(--lit);
  }

  [aria-invalid] {
    --fault: var(--bad);
  }

  .faulty {
    background-image: linear-gradient(225deg, var(--fault) 6px, color-mix(in srgb, var(--fault) 12%, transparent) 6px);
  }

  .active {
    box-shadow: inset 0 0 0 2px var(--cursor);
  }

  .pickable {
    cursor: pointer;
  }

  mark {
    border-radius: 3px;
    background: var(--lit);
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }

  mark:hover {
    background: var(--bright);
    color: var(--on-bright);
  }
</style>
