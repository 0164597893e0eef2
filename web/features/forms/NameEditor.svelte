<!-- Picks a name of some kind, and leads to its definition. -->
<script lang="ts">
  import { ArrowUpRight } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useForm } from './form.svelte.js';
  import Input from './Input.svelte';
  import { definitionNamed, lookOf, nameOptions, previewOf } from './names.js';
  import type { Slot } from './slot.js';
  import { readTyped, textFor } from '../../base/splice/typed.js';
  import { words } from './words.js';

  interface Props {
    slot: Slot;
    label: string;
    placeholder: string;
    kind: string;
    /** The effect that it names is held, and so must last. */
    holds?: boolean;
  }

  const { slot, label, placeholder, kind, holds = false }: Props = $props();
  const form = useForm();
  const definition = $derived(definitionNamed(form, kind, slot.text));
  const look = $derived(definition ? lookOf(kind, definition) : previewOf(kind, slot.text));
  const isWritten = $derived(form.session.draft.has(definition?.place?.file ?? ''));
</script>

<span class="named">
  {#if look?.icon}<Icon icon={look.icon} color={look.color} />{/if}
  <Input
    {label}
    {placeholder}
    value={textFor(form.text, slot.node)}
    options={kind ? (typed) => nameOptions(form, kind, typed, holds) : undefined}
    oncommit={(text, gesture) => form.apply(text.trim() ? slot.set(readTyped(text)) : slot.clear(), gesture)}
  />
  {#if isWritten}
    <IconButton
      icon={ArrowUpRight}
      label={words.open(slot.text)}
      onclick={() => form.session.reveal(definition?.place)}
    />
  {/if}
</span>
