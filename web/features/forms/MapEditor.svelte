<!-- Names, each with a value: a row for a simple one, and a block for one of several parts. -->
<script lang="ts">
  import { Copy, Ellipsis, Repeat2, Trash2 } from 'lucide';
  import type { ValueShape } from '#engine';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import Adder from './Adder.svelte';
  import Block from './Block.svelte';
  import { isOther, numberConversions, typedConversion } from './conversions.js';
  import { useForm } from './form.svelte.js';
  import { freshValue } from './fresh.js';
  import Input from './Input.svelte';
  import { fieldNamed } from './language.js';
  import { mapEntries, type MapEntry } from './map-entries.js';
  import { nameOptions } from './names.js';
  import Problems from './Problems.svelte';
  import { Written } from './record.js';
  import { renameEntry } from './rename.js';
  import type { Slot } from './slot.js';
  import { readTyped } from '../../base/splice/typed.js';
  import ValueEditor from './ValueEditor.svelte';
  import { words } from './words.js';

  const { slot, label, shape }: { slot: Slot; label: string; shape: ValueShape & { kind: 'map' } } = $props();
  const form = useForm();
  const { language } = form;

  const [key, value] = $derived(shape.parts);
  const entries = $derived(mapEntries(slot, shape.valueOptional));
  const isOfLevels = $derived(key.kind === 'name' && key.names === 'ability');
  const hint = $derived(shape.valueOptional ? (isOfLevels ? words.optionalLevel : words.optional) : '');
  const isTaken = (name: string) => entries.some((entry) => entry.name === name);
  const options = $derived(
    key.kind === 'name' && key.names
      ? (typed: string) => nameOptions(form, key.names, typed).filter(({ label }) => !isTaken(label))
      : undefined,
  );

  /** A few of the language's own fields may stand among the names. */
  function shapeOf(name: string, at: Slot): ValueShape {
    if (value.kind === 'either') return value.parts[isOther(form, value.parts, at) ? 1 : 0];
    const field = fieldNamed(language.record(shape.record ?? ''), name);
    return field?.name === name ? field.shape : value;
  }

  function addition(name: string) {
    const first = freshValue(language, value.kind === 'either' ? value.parts[0] : value) ?? 1;
    if (slot.node?.kind !== 'map' && shape.valueOptional) return slot.append('flow', readTyped(name));
    if (slot.node?.kind !== 'map' && entries.length > 0) return slot.append('flow', { [name]: first });
    const isSimple = value.kind === 'expression' && key.kind === 'name' && key.names !== '';
    const holder = slot.node ? slot : slot.after(slot.set({}));
    return holder.child(name, isSimple ? 'flow' : 'block').set(first);
  }

  function add(name: string, gesture: object) {
    if (!isTaken(name)) form.apply(addition(name), gesture);
    const index = entries.findIndex((entry) => entry.name === name);
    form.openBlocks.set(slot.id, index);
    if (!shape.valueOptional) void form.focus(entries[index]?.value.id ?? '', ':scope .value input, .add');
  }

  /** A key that names something else is pointed at another; one that is made up here takes its uses along. */
  function rename(entry: MapEntry, name: string, gesture: object) {
    if (name === '') return;
    if (options || key.kind === 'integer') form.apply(entry.rename(name), gesture);
    else void renameEntry(form, entry, name);
  }

  function openMenu(event: MouseEvent, { name, value: at, remove }: MapEntry) {
    const conversions = numberConversions(shapeOf(name, at), at);
    if (value.kind === 'either') conversions.push(typedConversion(at));
    overlays.openMenu(event, words.menu(name), [
      ...conversions.map(({ label, edit }) => ({ label, icon: Repeat2, run: () => form.apply(edit) })),
      { label: words.remove, icon: Trash2, run: () => form.apply(remove) },
    ]);
  }

  function copyOf({ name, value: entry }: MapEntry) {
    let count = 2;
    while (isTaken(name + String(count))) count++;
    form.apply(entry.duplicate(name + String(count)));
  }
</script>

{#snippet nameInput(entry: MapEntry)}
  <Input
    label={words.nameOf(entry.name)}
    value={entry.name}
    {options}
    oncommit={(name, gesture) => rename(entry, name.trim(), gesture)}
  />
{/snippet}

<div class="blocks">
  {#each entries as entry, index (index)}
    {const { name, value: at } = $derived(entry)}
    {const own = $derived(shapeOf(name, at))}
    {#if own.kind === 'actions' || (own.kind === 'record' && !language.loneField(own))}
      <Block
        list={slot}
        {index}
        slot={at}
        title={name}
        written={own.kind === 'record' ? new Written(language, language.record(own.record), at) : undefined}
        onremove={() => form.apply(entry.remove)}
        items={() => [
          { label: words.duplicate, icon: Copy, run: () => copyOf(entry) },
          { label: words.remove, icon: Trash2, run: () => form.apply(entry.remove) },
        ]}
      >
        {#snippet opening()}
          <div class="line"><span class="name">{words.name}</span>{@render nameInput(entry)}</div>
        {/snippet}
        {#if own.kind === 'actions'}<ValueEditor slot={at} shape={own} label={name} />{/if}
      </Block>
    {:else}
      <div class={['line', { pointed: at.holds(form.pointedAt ?? -1) }]} data-slot={at.id}>
        <div class="key">{@render nameInput(entry)}</div>
        <div class="value">
          {#if name.startsWith('$') && !at.isGiven && !shape.valueOptional}
            <span class="muted">{words.fromTable}</span>
          {:else}
            <ValueEditor slot={at} shape={own} label={name} {hint} />
          {/if}
        </div>
        <IconButton
          class="tools"
          icon={Ellipsis}
          label={words.menu(name)}
          aria-haspopup="menu"
          onclick={(event) => openMenu(event, entry)}
        />
        <Problems slot={at} whole />
      </div>
    {/if}
  {/each}
  <div class="chips"><Adder label={words.addTo(label)} text={words.addItem} {options} onadd={add} /></div>
</div>
