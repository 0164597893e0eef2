<!-- A list of names, as chips; or of expressions, a line each. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { ValueShape } from '#engine';
  import Icon from '../../ui/Icon.svelte';
  import Adder from './Adder.svelte';
  import ExpressionEditor from './ExpressionEditor.svelte';
  import { useForm } from './form.svelte.js';
  import { definitionNamed, expressionOptions, lookOf, nameOptions } from './names.js';
  import type { Slot } from './slot.js';
  import { readTyped, textFor } from '../../base/splice/typed.js';
  import { words } from './words.js';

  const { slot, label, placeholder, item }: { slot: Slot; label: string; placeholder: string; item: ValueShape } =
    $props();
  const form = useForm();
  const expects = $derived(item.kind === 'expression' && item.expects !== 'name' ? item.expects : undefined);
  const kind = $derived(item.kind === 'name' ? item.names : item.kind === 'expression' ? 'cue' : '');

  function options(typed: string) {
    const all = expects
      ? expressionOptions(form, expects, typed)
      : nameOptions(form, kind, typed, item.kind === 'name' && item.holds);
    return all.filter(({ label, value = label }) => !slot.items.some(({ text }) => text === value));
  }

  function add(text: string, gesture: object) {
    const alone = expects && !slot.isGiven;
    form.apply(alone ? slot.set(readTyped(text)) : slot.append('flow', readTyped(text)), gesture);
  }

  function remove(entry: Slot) {
    form.apply(entry.clear());
    void form.focus(slot.id, '.add');
  }
</script>

<div class="chips">
  {#each slot.items as entry, index (index)}
    {const name = $derived(textFor(form.text, entry.node))}
    {const definition = $derived(definitionNamed(form, kind, name))}
    {#if expects}
      <div class="whole"><ExpressionEditor slot={entry} label="{label} {index + 1}" {expects} /></div>
    {:else}
      <span class="chip">
        {#if kind}<Icon {...lookOf(kind, definition ?? { name })} size={12} />{/if}
        {#if definition?.place && kind !== 'tag'}
          <button class="link clip" aria-label={words.open(name)} onclick={() => form.session.reveal(definition.place)}>
            {name}
          </button>
        {:else}
          <span class="clip">{name}</span>
        {/if}
        <button class="drop" aria-label={words.removeNamed(name)} onclick={() => remove(entry)}>
          <Icon icon={X} size={12} />
        </button>
      </span>
    {/if}
  {/each}
  {#if !slot.node && placeholder}<span class="muted">{placeholder}</span>{/if}
  <Adder label={words.addTo(label)} text={slot.items.length > 0 ? '' : words.addItem} {options} onadd={add} />
</div>

<style>
  .whole {
    flex: 1 1 80%;
    min-width: 0;
  }

  .drop {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 100%;
    margin: 0 -7px 0 -3px;
    color: var(--muted);
  }

  .drop:hover {
    color: var(--bad);
  }
</style>
