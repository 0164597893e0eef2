<!-- A grid with its tools above it, and what there is to say of the selection below. -->
<script lang="ts" module>
  /** Where the cursor was in each grid of a draft, by its label. */
  const leftAt = new WeakMap<object, Record<string, Spot>>();
</script>

<script lang="ts">
  import { ChevronDown } from 'lucide';
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { picking } from '../../state/picking.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { overlays, type MenuItem } from '../../ui/overlays.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import Cells from './cells/Cells.svelte';
  import { GridEditor } from './editing/grid-editor.svelte.js';
  import { clipboardItems, fillItems, shapeItems } from './editing/menus.js';
  import { cellAt, type Grid, type Spot } from './grid.js';
  import { finderOf, spotOf } from './marks.js';
  import { Picker } from './picker.js';
  import { words } from './words.js';

  interface Props {
    label: string;
    /** Only the first is used: another grid is another component. */
    read: (files: Grid['files']) => Promise<Grid>;
    /** What stands before the tools. */
    children: Snippet;
    /** In place of a grid with no cells. */
    empty?: Snippet;
  }

  const { label, read, children, empty }: Props = $props();
  const session = useSession();
  const { draft, runner, selection } = session;
  const editor = new GridEditor(
    session,
    untrack(() => read),
  );
  const { live, cursor } = editor;

  let cells = $state<Cells>();
  const grid = $derived(live.grid);
  const picker = $derived(grid && picking.pick ? new Picker(grid, picking.pick) : undefined);
  /** Places are only right for the text that was loaded. */
  const problemsIn = $derived(finderOf(runner.load?.recipe.files === grid?.files ? runner.problems : []));
  const cell = $derived(grid && cellAt(grid, cursor.active));
  const problem = $derived(problemsIn(cell)[0]);
  const address = $derived.by(() => {
    const [row, column] = [grid?.rowHead(cursor.active.row), grid?.columnHead(cursor.active.column)];
    return [column?.label, row?.label].join(grid?.reshape ? '' : ', ');
  });
  const cellLabel = $derived(
    [address, grid?.nameAt(cursor.active), live.contentAt(cursor.active).text, problem?.message.text]
      .filter(Boolean)
      .join(', '),
  );

  watch(
    () => draft.files,
    () => live.refresh(),
  );

  const key = untrack(() => label);
  cursor.resume(leftAt.get(draft)?.[key]);
  onDestroy(() => leftAt.set(draft, { ...leftAt.get(draft), [key]: cursor.active }));

  const isReady = $derived(grid?.files === draft.files && cells !== undefined);
  let lastRevealed: object | undefined;
  watch(
    () => [selection.revealed, isReady] as const,
    ([revealed]) => {
      if (!revealed || !grid || !isReady || (revealed.place === lastRevealed && !revealed.focus)) return;
      const { place, focus } = revealed;
      const spot = spotOf(grid, place);
      lastRevealed = place;
      if (spot) cursor.goTo(spot);
      if (!focus || !grid.reshape || place.file !== draft.shownFile) return;
      selection.revealed = { place, focus: false };
      cells?.focus();
    },
  );

  function openMenu(event: MouseEvent, title: string, items: readonly MenuItem[]) {
    const andBack = ({ run, ...item }: MenuItem) => ({
      ...item,
      run() {
        run();
        void tick().then(() => cells?.focus());
      },
    });
    overlays.openMenu(event, title, items.map(andBack));
  }

  function onmenu(event: MouseEvent) {
    openMenu(event, label, [...clipboardItems(editor), ...(grid?.reshape ? shapeItems : fillItems)(editor)]);
  }
</script>

{#snippet menu(title: string, itemsFor: typeof fillItems)}
  <button class="button" aria-haspopup="menu" onclick={(event) => openMenu(event, title, itemsFor(editor))}>
    {title}<Icon icon={ChevronDown} size={12} color="var(--muted)" />
  </button>
{/snippet}

<div class="view">
  <div class="bar tools">
    {@render children()}
    <span class="grow"></span>
    {@render menu(words.fill, fillItems)}
    {#if grid?.reshape}{@render menu(words.shape, shapeItems)}{/if}
  </div>
  {#if !grid}
    <Empty hint={live.failure} />
  {:else if empty && grid.rows.length === 0 && !live.failure}
    {@render empty()}
  {:else}
    <Cells bind:this={cells} {editor} {grid} {label} {cellLabel} {problemsIn} {picker} {onmenu} />
    <div class="bar status">
      {#if grid.reshape}<strong>{address}</strong>{/if}
      <p class="grow" aria-live="polite">
        {#if live.failure}
          <span class="bad">{live.failure}</span>
        {:else if problem}
          <span class={problem.severity === 'error' ? 'bad' : 'warn'}>{problem.message.text}</span>
        {:else if picker}
          {words.pickHint}
        {:else if grid.rows.length === 0}
          {words.emptyHint}
        {:else}
          <code aria-hidden="true">{grid.nameAt(cursor.active)}</code>
        {/if}
      </p>
      {#if cell && !grid.reshape}<PlaceLink place={cell.place} />{/if}
    </div>
  {/if}
</div>

<style>
  .view {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 3px 6px 3px 10px;
  }

  .tools {
    border-bottom: 1px solid var(--line);
  }

  .status {
    gap: 10px;
    min-height: 31px;
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  strong {
    font-weight: 600;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
