<!-- An expression; or one for each level, or for each coordinate. -->
<script lang="ts">
  import { Plus } from 'lucide';
  import type { Expects } from '#engine';
  import IconButton from '../../ui/IconButton.svelte';
  import { useForm } from './form.svelte.js';
  import Input from './Input.svelte';
  import { expressionOptions } from './names.js';
  import type { Slot } from './slot.js';
  import { readTyped, textFor } from '../../base/splice/typed.js';
  import { words } from './words.js';

  interface Props {
    slot: Slot;
    label: string;
    placeholder?: string;
    expects: Expects;
  }

  /** Longer ones get a line each. */
  const LONGEST_IN_A_ROW = 6;

  const { slot, label, placeholder, expects }: Props = $props();
  const form = useForm();
  const parts = $derived(slot.node?.kind === 'list' ? slot.items : []);
  const isPlace = $derived(expects === 'place' || expects === 'aim');
  const nameOf = (index: number) => (isPlace ? (['x', 'y'][index] ?? '') : words.level(index + 1));

  function write(at: Slot, text: string, gesture: object) {
    const emptied = isPlace || parts.length === 1 ? slot : at;
    form.apply(text.trim() === '' ? emptied.clear() : at.set(readTyped(text)), gesture);
  }

  function addLevel() {
    const [last, count] = [parts.at(-1), parts.length];
    if (last) form.apply(slot.append('flow', readTyped(textFor(form.text, last.node))));
    void form.focus(`${slot.id}/${count}`);
  }
</script>

{#snippet input(at: Slot, name: string, kind: Expects)}
  <Input
    label={name}
    {placeholder}
    value={textFor(form.text, at.node)}
    code
    live
    options={(typed) => expressionOptions(form, kind, typed)}
    oncommit={(text, gesture) => write(at, text, gesture)}
  />
{/snippet}

{#if parts.length === 0}
  {@render input(slot, label, expects)}
{:else}
  <div class={{ long: parts.some(({ text }) => text.length > LONGEST_IN_A_ROW) }}>
    {#each parts as part, index (index)}
      <span class="named" data-slot={part.id}>
        <small class="muted" aria-hidden="true">{nameOf(index)}</small>
        {@render input(part, `${label} ${nameOf(index)}`, 'number')}
      </span>
    {/each}
    {#if !isPlace}<IconButton icon={Plus} label={words.addLevel} onclick={addLevel} />{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  span {
    flex: 1 1 70px;
  }

  .long span {
    flex-basis: 80%;
  }

  small {
    font-size: 10.5px;
    white-space: nowrap;
  }
</style>
