<!-- An item of several parts: one line that sums it up, and its form when it is open. Its sequences always show. -->
<script lang="ts">
  import { ChevronRight, Ellipsis, GripVertical } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { Style } from '../../state/views/style.js';
  import { preventFlings } from '../../ui/gestures.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays, type MenuItem } from '../../ui/overlays.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import { useForm } from './form.svelte.js';
  import { spaced } from './language.js';
  import Problems from './Problems.svelte';
  import type { Written } from './record.js';
  import RecordForm from './RecordForm.svelte';
  import { dragging } from './reorder.svelte.js';
  import type { Slot } from './slot.js';
  import { textFor } from '../../base/splice/typed.js';
  import { words } from './words.js';

  interface Props {
    list: Slot;
    index: number;
    slot: Slot;
    title: string;
    written?: Written;
    look?: Style;
    /** How many loops of the same list are open around it. */
    depth?: number;
    items: (block: Element) => MenuItem[];
    onremove: () => void;
    ongrab?: (event: PointerEvent, block: Element) => void;
    onmove?: (key: string, block: Element) => void;
    /** Goes first when it is open. */
    opening?: Snippet;
    children?: Snippet;
  }

  const { list, index, slot, title, written, look, depth = 0, items, ...rest }: Props = $props();
  const form = useForm();
  let block: HTMLElement;

  const isOpen = $derived((form.openBlocks.get(list.id) ?? -1) === index);
  const given = $derived(written?.schema.fields.filter(({ name }) => written.has(name)) ?? []);
  const sequences = $derived(given.filter(({ shape }) => form.language.holdsActions(shape)));
  const summary = $derived(given.filter((field) => !sequences.includes(field)));
  const slotsOf = (fields: typeof given) => fields.flatMap((field) => written?.slotOf(field) ?? []);
  const isOwn = (at: number) => slot.holds(at) && !slotsOf(sequences).some((it) => it.holds(at));
  const isRunning = $derived(look !== undefined && form.running.some(isOwn));
  const isPointed = $derived(form.pointedAt !== null && isOwn(form.pointedAt));
  const isLanding = $derived(dragging.over === list.id && dragging.index === index);
  const name = $derived(title || `${written?.schema.name ?? ''} ${index + 1}`);

  watch(
    () => isPointed,
    (pointed) => pointed && form.openBlocks.set(list.id, index),
  );

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Delete' || event.key === 'Backspace') rest.onremove();
    else if (event.altKey && event.key.startsWith('Arrow')) rest.onmove?.(event.key, block);
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={block}
  class={['block', { isOpen, running: isRunning, lifted: dragging.block === slot.id, before: isLanding }]}
  role="group"
  aria-label={name}
  style:--tint={look?.color}
  style:margin-left="{depth * 14}px"
  data-slot={slot.id}
>
  <div
    class={['head', { pointed: isPointed }]}
    data-title={name}
    data-help="{written?.schema.help ?? ''} {rest.ongrab ? words.blockKeys : ''}"
  >
    <button
      class="title"
      aria-expanded={isOpen}
      onclick={() => form.openBlocks.set(list.id, isOpen ? -1 : index)}
      onpointerdown={(event) => rest.ongrab?.(event, block)}
      oncontextmenu={(event) => overlays.openMenu(event, words.menu(name), items(block))}
      {onkeydown}
    >
      {#if rest.ongrab}<span class="grip" {@attach preventFlings}><Icon icon={GripVertical} size={12} /></span>{/if}
      {#if look}<Icon {...look} />{:else}<span class="arrow"><Icon icon={ChevronRight} size={12} /></span>{/if}
      {#if title || isOpen || summary.length === 0}<strong class="clip">{title || name}</strong>{/if}
      {#if isRunning}<span class="unseen">{words.running}</span>{/if}
      <span class="grow clip">
        {#each isOpen ? [] : summary as field (field.name)}
          {#if !field.alone}<span class="muted">{spaced(field.name)}</span>{/if}
          <code>{textFor(form.text, written?.slotOf(field).node)}</code>
        {/each}
      </span>
    </button>
    <IconButton
      class="tools"
      icon={Ellipsis}
      label={words.menu(name)}
      aria-haspopup="menu"
      onclick={(event) => overlays.openMenu(event, words.menu(name), items(block))}
    />
  </div>
  <div class="body">
    <Problems {slot} whole={written !== undefined} except={slotsOf(isOpen ? given : sequences)} />
    {#if isOpen}{@render rest.opening?.()}{/if}
    {#if written}<RecordForm {written} folded={!isOpen} />{/if}
    {@render rest.children?.()}
  </div>
</div>

<style>
  .block {
    position: relative;
    border: 1px solid var(--line);
    border-left: 2px solid var(--tint, var(--line));
    border-radius: var(--radius);
    background: var(--panel);
  }

  .head {
    display: flex;
    border-radius: 5px;
    background: var(--raised);
    transition: background 0.1s;
  }

  .running {
    border-color: var(--playhead);
  }

  .running > .head {
    background: color-mix(in srgb, var(--playhead) 16%, var(--panel));
    box-shadow: inset 2px 0 var(--playhead);
  }

  .lifted {
    opacity: 0.45;
  }

  .title {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: var(--control);
    padding-left: 4px;
    border-radius: 5px;
    user-select: none;
  }

  .grip,
  .arrow {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--muted);
  }

  .grip {
    margin: 0 -4px;
    padding: 0 2px;
    cursor: grab;
    touch-action: none;
  }

  .isOpen > .head .arrow {
    rotate: 90deg;
  }

  strong {
    font-weight: 550;
  }

  code {
    margin-right: 7px;
    color: var(--code-number);
  }

  .body {
    padding: 4px 2px 4px 8px;
  }

  .body:not(:has(> :global(*))) {
    padding: 0;
  }
</style>
