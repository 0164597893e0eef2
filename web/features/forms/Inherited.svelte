<!-- The fields that come from one ancestor. They are edited there, or copied here to be changed. -->
<script lang="ts">
  import { Pencil } from 'lucide';
  import type { FieldSchema } from '#engine';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Bequest } from './ancestors.svelte.js';
  import { useForm } from './form.svelte.js';
  import { spaced } from './language.js';
  import type { Written } from './record.js';
  import { isTooLarge } from './subjects.js';
  import { textFor, valueOf } from '../../base/splice/typed.js';
  import { words } from './words.js';

  const { heir, from }: { heir: Written; from: Bequest } = $props();
  const form = useForm();

  function override(field: FieldSchema) {
    const [own, { node }] = [heir.slotOf(field), from.written.slotOf(field)];
    if (node && form.apply(own.set(valueOf(node)))) void form.focus(own.id);
  }
</script>

<div class="inherited" role="group" aria-label={words.inheritedFrom(from.name)}>
  <button class="link muted" onclick={() => form.session.reveal(from.place, !form.session.draft.has(from.place.file))}>
    {words.inheritedFrom(from.name)}
  </button>
  {#each from.fields as field (field.name)}
    {const label = $derived(spaced(field.name))}
    {const { node } = $derived(from.written.slotOf(field))}
    <div class="line" data-title={label} data-help={field.help}>
      <span class="name">{label}</span>
      <code class="muted">{textFor(from.text, node)}</code>
      <IconButton
        class="muted"
        icon={Pencil}
        label={words.override(label)}
        disabled={isTooLarge(node)}
        onclick={() => override(field)}
      />
    </div>
  {/each}
</div>

<style>
  .inherited {
    margin: 6px 0 2px;
    border-top: 1px dashed var(--line);
  }

  .link {
    min-height: var(--control);
    font-size: 11.5px;
    font-weight: 600;
  }

  code {
    display: -webkit-box;
    margin: calc((var(--control) - 16px) / 2) 8px;
    overflow: hidden;
    line-height: 16px;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
