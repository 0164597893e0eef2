<!-- A row for each field that is written or needed, and a way to add any other that applies. -->
<script lang="ts">
  import { Plus } from 'lucide';
  import { SvelteSet } from 'svelte/reactivity';
  import type { FieldSchema } from '#engine';
  import { unmarked } from '../../base/text/help-text.js';
  import Icon from '../../ui/Icon.svelte';
  import Adder from './Adder.svelte';
  import { Ancestry } from './ancestors.svelte.js';
  import FieldRow from './FieldRow.svelte';
  import { useForm } from './form.svelte.js';
  import { freshField } from './fresh.js';
  import Inherited from './Inherited.svelte';
  import { spaced } from './language.js';
  import { matching, type Option } from './options.js';
  import type { Written } from './record.js';
  import { words } from './words.js';

  interface Props {
    written: Written;
    /** Only its sequences show, as in a block that is closed. */
    folded?: boolean;
    /** Fields that something else edits. */
    without?: readonly string[];
  }

  const MOST_CHIPS = 4;

  const { written, folded = false, without = [] }: Props = $props();
  const form = useForm();
  /** Rows that were asked for, and have no value yet. */
  const pending = new SvelteSet<string>();

  const ancestry = new Ancestry(form, () => written);
  const bequests = $derived(ancestry.bequests);

  const fields = $derived(
    written.schema.fields
      .filter(({ name }) => !without.includes(name))
      .toSorted((a, b) => Number(b.name === 'Description') - Number(a.name === 'Description')),
  );
  const isShown = (field: FieldSchema) => written.isShown(field) || pending.has(field.name);
  const rows = $derived(fields.filter((it) => isShown(it) && (!folded || form.language.holdsActions(it.shape))));
  const isInherited = (field: FieldSchema) => bequests.some(({ fields }) => fields.includes(field));
  const offered = $derived(fields.filter((field) => !isShown(field) && !isInherited(field) && written.applies(field)));
  const unchosen = $derived(written.unchosen.some(isShown) ? [] : written.unchosen);
  const chips = $derived.by(() => {
    if (unchosen.length > 0) return unchosen;
    const free = offered.filter((field) => written.rivalsOf(field).every(({ alone }) => alone));
    return fields.some(({ common }) => common) ? free.filter(({ common }) => common) : free.slice(0, MOST_CHIPS);
  });

  function optionOf(field: FieldSchema): Option {
    const rivals = written.rivalsOf(field).map(({ name }) => spaced(name));
    const warning = rivals.length > 0 ? `${words.inPlaceOf(rivals.join(', '))} ` : '';
    return { label: spaced(field.name), value: field.name, hint: warning + unmarked(field.help) };
  }

  function add(field: FieldSchema | undefined) {
    if (!field) return;
    const slot = written.slotOf(field);
    const value = freshField(form.language, field);
    if (value === undefined) pending.add(field.name);
    else form.apply(slot.set(value));
    void form.focus(slot.id);
  }

  function stranger(name: string): FieldSchema {
    const flags = { required: false, alone: false, common: false };
    return { name, aliases: [], help: '', default: '', ...flags, when: [], unless: [], shape: { kind: 'any' } };
  }
</script>

{#each rows as field (field.name)}
  <FieldRow
    {field}
    slot={written.slotOf(field)}
    applies={written.applies(field)}
    onkeep={(keep) => (keep ? pending.add(field.name) : pending.delete(field.name))}
  />
{/each}
{#if !folded}
  {#each written.strangers as key, index (index)}
    <FieldRow field={stranger(key)} slot={written.slot.child(key)} />
  {/each}
  {#each bequests as from (from.name)}<Inherited heir={written} {from} />{/each}
  {#if offered.length > 0}
    <div class="chips offers">
      {#if unchosen.length > 0}<span class="muted">{words.chooseOne}</span>{/if}
      {#each chips as field (field.name)}
        {const label = $derived(spaced(field.name))}
        <button
          class="chip add"
          aria-label={words.add(label)}
          data-title={label}
          data-help={field.help}
          onclick={() => add(field)}
        >
          <Icon icon={Plus} size={12} />{label}
        </button>
      {/each}
      {#if offered.length > chips.length}
        <Adder
          label={chips.length > 0 ? words.more : words.addField}
          strict
          options={(typed) => matching(offered.map(optionOf), typed)}
          onadd={(name) => add(offered.find((field) => field.name === name))}
        />
      {/if}
    </div>
  {/if}
{/if}
