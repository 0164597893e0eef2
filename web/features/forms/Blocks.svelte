<!-- A sequence of actions, or a list of records, as blocks to add, move and delete. -->
<script lang="ts">
  import { ArrowDown, ArrowUp, Copy, IndentDecrease, IndentIncrease, Plus, TextCursorInput, Trash2 } from 'lucide';
  import type { ValueShape } from '#engine';
  import Icon from '../../ui/Icon.svelte';
  import { actionIn, actionLook, actionNamed, actionOptions } from './actions.js';
  import Adder from './Adder.svelte';
  import Block from './Block.svelte';
  import { takesQueries } from './conversions.js';
  import { follow } from './follow.js';
  import { useForm } from './form.svelte.js';
  import { freshAction, freshValue } from './fresh.js';
  import { nameOptions } from './names.js';
  import { matching } from './options.js';
  import { Written } from './record.js';
  import { blockDrag, dragging, landingInside, landingOutside, moveBlock, shelve } from './reorder.svelte.js';
  import { inTurn, type Edit, type Slot } from './slot.js';
  import { readTyped } from '../../base/splice/typed.js';
  import ValueEditor from './ValueEditor.svelte';
  import { words } from './words.js';

  /** Without an `item`, they are actions. */
  const { slot, label, item }: { slot: Slot; label: string; item?: ValueShape } = $props();
  const form = useForm();
  const { language } = form;

  const recordName = $derived(item && 'record' in item ? item.record : undefined);
  const shelf = $derived({ slot, family: item ? (recordName ?? slot.id) : 'actions' });
  const blocks = $derived.by(() => {
    let depth = 0;
    return slot.items.map((entry) => {
      if (item) {
        const isRecord = item.kind === 'record' || (recordName && entry.node?.kind === 'map');
        const written = isRecord ? new Written(language, language.record(recordName ?? ''), entry) : undefined;
        return { slot: entry, title: written ? '' : entry.text, written };
      }
      const { action, written } = actionIn(form, entry);
      if (action.role === 'closesLoop') depth = Math.max(0, depth - 1);
      const block = { slot: entry, title: action.name, written, look: actionLook(action), depth };
      if (action.role === 'opensLoop') depth++;
      return block;
    });
  });

  function append(edit: Edit) {
    const index = blocks.length;
    if (!form.apply(edit)) return;
    form.openBlocks.set(slot.id, index);
    void form.focus(`${slot.id}/${index}`, ':scope .value :is(input, select, textarea, .add), .offers .add');
  }

  function addAction(name: string) {
    const action = actionNamed(form, name);
    const closer = language.schema.actions.find(({ role }) => action.role === 'opensLoop' && role === 'closesLoop');
    append(slot.append('block', freshAction(language, action), ...(closer ? [closer.name] : [])));
  }

  function remove(index: number) {
    form.apply(slot.items[index]?.clear() ?? inTurn());
    form.openBlocks.set(slot.id, -1);
    const next = slot.items[Math.min(index, slot.items.length - 1)];
    void form.focus(next?.id ?? slot.id, next ? '.title' : '.add');
  }

  const moves = (index: number, block: Element) => ({
    ArrowUp: { label: words.moveUp, icon: ArrowUp, to: index > 0 ? { shelf, index: index - 1 } : undefined },
    ArrowDown: {
      label: words.moveDown,
      icon: ArrowDown,
      to: index < blocks.length - 1 ? { shelf, index: index + 2 } : undefined,
    },
    ArrowRight: { label: words.moveIn, icon: IndentIncrease, to: landingInside(block, shelf.family) },
    ArrowLeft: { label: words.moveOut, icon: IndentDecrease, to: landingOutside(block, shelf.family) },
  });

  function moveByKey(index: number, key: string, block: Element) {
    const to = new Map(Object.entries(moves(index, block))).get(key)?.to;
    if (to) moveBlock(form, shelf, index, to);
  }

  const menuOf = (entry: Slot, index: number, block: Element) => [
    ...Object.values(moves(index, block)).flatMap(({ to, ...look }) =>
      to ? [{ ...look, run: () => moveBlock(form, shelf, index, to) }] : [],
    ),
    { label: words.duplicate, icon: Copy, run: () => form.apply(entry.duplicate()) },
    { label: words.showText, icon: TextCursorInput, run: () => form.showInText(entry) },
    { label: words.remove, icon: Trash2, run: () => remove(index) },
  ];
</script>

<div class="blocks" {@attach shelve(shelf)}>
  {#each blocks as block, index (index)}
    <Block
      {...block}
      list={slot}
      {index}
      items={(element) => menuOf(block.slot, index, element)}
      onremove={() => remove(index)}
      ongrab={(event, element) => follow(event, blockDrag(form, element, shelf, index))}
      onmove={(key, element) => moveByKey(index, key, element)}
    >
      {#if item && !block.written}<ValueEditor slot={block.slot} shape={item} {label} />{/if}
    </Block>
  {/each}
  <div class={['chips', { before: dragging.over === slot.id && dragging.index === blocks.length }]}>
    {#if item && takesQueries(item)}
      <Adder
        label={words.addTo(label)}
        text={words.addItem}
        options={(typed) => nameOptions(form, 'tag', typed, false)}
        onadd={(tag) => form.apply(slot.append('flow', readTyped(tag)))}
      />
    {:else if item}
      <button
        class="chip add"
        aria-label={words.addTo(label)}
        onclick={() => append(slot.append('block', freshValue(language, item) ?? {}))}
      >
        <Icon icon={Plus} size={12} />{words.addItem}
      </button>
    {:else}
      <Adder
        label={words.addActionTo(label)}
        text={words.addAction}
        strict
        options={(typed) => matching(actionOptions(form), typed)}
        onadd={addAction}
      />
    {/if}
  </div>
</div>
