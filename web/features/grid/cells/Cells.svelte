<!-- Draws the cells that are in view, and follows the pointer over them. -->
<script lang="ts">
  import type { Diagnostic } from '#engine';
  import { MediaQuery } from 'svelte/reactivity';
  import { clamp } from '../../../base/math.js';
  import { watch } from '../../../ui/watch.svelte.js';
  import type { GridEditor } from '../editing/grid-editor.svelte.js';
  import { isIn, isSameSpot, span, type Grid, type Spot } from '../grid.js';
  import type { Finder } from '../marks.js';
  import type { Picker } from '../picker.js';
  import Cell from './Cell.svelte';
  import CellInput from './CellInput.svelte';
  import HeadCell from './HeadCell.svelte';
  import { Layout } from './layout.js';

  interface Props {
    editor: GridEditor;
    grid: Grid;
    label: string;
    /** What a screen reader says of the active cell. */
    cellLabel: string;
    problemsIn: Finder<Diagnostic>;
    picker: Picker | undefined;
    onmenu: (event: MouseEvent) => void;
  }

  /** Past the last cell, and on each side of the view. */
  const SPARE = { rows: 4, columns: 1 };

  const { editor, grid, label, cellLabel, problemsIn, picker, onmenu }: Props = $props();
  const cursor = $derived(editor.cursor);
  const coarse = new MediaQuery('(pointer: coarse)');

  let scroller: HTMLElement;
  let input: CellInput;
  let [x, y, width, height] = $state([0, 0, 0, 0]);
  let isTouch = false;
  /** What a drag under way selects. */
  let dragged: 'cells' | 'rows' | 'columns' | undefined;

  const layout = $derived(new Layout(grid, coarse.current ? 32 : 26, width));
  const last = $derived.by(() => {
    if (!grid.reshape) return editor.end;
    const inView = layout.spotAt(width - 1, height - 1);
    return {
      row: Math.max(inView.row, Math.max(editor.end.row, cursor.range.bottom) + SPARE.rows),
      column: Math.max(inView.column, Math.max(editor.end.column, cursor.range.right) + SPARE.columns),
    };
  });
  const first = $derived(layout.spotAt(x + layout.headWidth, y + layout.headHeight));
  const beyond = $derived(layout.spotAt(x + width, y + height));
  const rows = $derived(span(Math.max(0, first.row - SPARE.rows), Math.min(last.row, beyond.row + SPARE.rows)));
  const columns = $derived(
    span(Math.max(0, first.column - SPARE.columns), Math.min(last.column, beyond.column + SPARE.columns)),
  );

  export function focus() {
    // On a phone that would bring the keyboard up.
    if (!isTouch) input.focus();
  }

  function onscroll() {
    ({ scrollLeft: x, scrollTop: y } = scroller);
  }

  watch(
    () => cursor.sought,
    (spot) => {
      const box = layout.boxOf(spot);
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
      const left = clamp(scrollLeft, box.left + box.width - clientWidth, Infinity);
      const top = clamp(scrollTop, box.top + box.height - clientHeight, Infinity);
      scroller.scrollTo(Math.min(left, box.left - layout.headWidth), Math.min(top, box.top - layout.headHeight));
    },
  );

  function spotUnder({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = scroller.getBoundingClientRect();
    return layout.spotAt(clientX - left + scroller.scrollLeft, clientY - top + scroller.scrollTop);
  }

  function pick(using: Picker, target: Element, spot: Spot, whole: boolean) {
    const place = using.piecesAt(spot)[Number(target.getAttribute('data-piece') ?? -1)]?.place;
    if (whole || dragged === (grid.direction === 'down' ? 'columns' : 'rows')) using.takeSeries(spot);
    else if (place) using.take(place);
    else if (dragged === 'cells') using.takeCell(spot, target.getBoundingClientRect());
    dragged = undefined;
  }

  /** A finger gives this for a tap, and not for a scroll. */
  function onmousedown(event: MouseEvent) {
    const { target, button, shiftKey, detail } = event;
    if (!(target instanceof Element)) return;
    event.preventDefault();
    input.commit();
    focus();
    const spot = spotUnder(event);
    if (target.closest('.corner')) return cursor.selectAll();
    const part = target.closest('.head.rows') ? 'rows' : target.closest('.head') ? 'columns' : 'cells';
    if (button !== 0 && part === 'cells' && isIn(cursor.range, spot)) return;
    const isAgain = part === 'cells' && isSameSpot(spot, cursor.active) && (isTouch || detail === 2);
    if (part === 'cells') cursor.goTo(spot, shiftKey);
    else cursor.selectWhole(part, shiftKey ? cursor.active : spot, spot);
    if (button !== 0) return;
    dragged = part;
    if (picker && (part !== 'cells' || picker.canTake(spot))) pick(picker, target, spot, shiftKey);
    else if (isAgain) open();
  }

  function open() {
    dragged = undefined;
    input.open();
  }

  function onmousemove(event: MouseEvent) {
    if (event.buttons !== 1) dragged = undefined;
    if (dragged === 'cells') cursor.goTo(spotUnder(event), true);
    else if (dragged) cursor.selectWhole(dragged, cursor.active, spotUnder(event));
  }
</script>

<svelte:window {onmousemove} onmouseup={() => (dragged = undefined)} />

<div
  class="scroller"
  role="presentation"
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onscroll}
  onpointerdown={({ pointerType }) => (isTouch = pointerType === 'touch')}
  oncontextmenu={onmenu}
>
  <!-- The field below has the focus and the keys. -->
  <!-- svelte-ignore a11y_interactive_supports_focus -->
  <div
    role="grid"
    aria-label={label}
    aria-multiselectable="true"
    aria-rowcount={last.row + 2}
    aria-colcount={last.column + 2}
    style:width="{layout.leftOf(last.column + 1)}px"
    style:height="{layout.topOf(last.row + 1)}px"
    {onmousedown}
  >
    <div role="row" class="heads" aria-rowindex={1} style:height="{layout.headHeight}px">
      <div role="gridcell" class="corner" style:width="{layout.headWidth}px"></div>
      {#each columns as column (column)}
        {const box = $derived(layout.boxOf({ row: 0, column }))}
        <HeadCell
          {grid}
          of="columns"
          index={column}
          isLit={column >= cursor.range.left && column <= cursor.range.right}
          showsName={first.row > (grid.headerRow ?? Infinity)}
          aria-colindex={column + 2}
          style="left: {box.left}px; width: {box.width}px"
        />
      {/each}
    </div>
    {#each rows as row (row)}
      <div role="row" aria-rowindex={row + 2} style:top="{layout.topOf(row)}px" style:height="{layout.rowHeight}px">
        <HeadCell
          {grid}
          of="rows"
          index={row}
          isLit={row >= cursor.range.top && row <= cursor.range.bottom}
          showsName={first.column > (grid.keyColumn ?? Infinity)}
          style="width: {layout.headWidth}px"
        />
        {#each columns as column (column)}<Cell {editor} {grid} {layout} {problemsIn} {picker} {row} {column} />{/each}
      </div>
    {/each}
  </div>
  <CellInput
    bind:this={input}
    {editor}
    {picker}
    box={layout.boxOf(cursor.active)}
    page={Math.max(1, beyond.row - first.row - 1)}
    label={cellLabel}
  />
</div>

<style>
  .scroller {
    --cursor: var(--muted);
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    isolation: isolate;
  }

  .scroller:focus-within {
    --cursor: var(--accent);
  }

  [role='grid'] {
    position: relative;
    user-select: none;
  }

  [role='row'] {
    position: absolute;
    width: 100%;
  }

  [role='row'].heads {
    position: sticky;
    top: 0;
    z-index: 3;
  }

  .corner {
    position: sticky;
    left: 0;
    z-index: 1;
    height: 100%;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: var(--raised);
  }
</style>
