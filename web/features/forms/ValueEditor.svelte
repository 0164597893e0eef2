<!-- The right control for a value's shape. -->
<script lang="ts">
  import type { FieldSchema, ValueShape } from '#engine';
  import { isSameWord } from '../../base/splice/path.js';
  import Blocks from './Blocks.svelte';
  import ExpressionEditor from './ExpressionEditor.svelte';
  import { useForm } from './form.svelte.js';
  import Input from './Input.svelte';
  import { spaced } from './language.js';
  import { isSpread } from './layout.js';
  import ListEditor from './ListEditor.svelte';
  import LongText from './LongText.svelte';
  import MapEditor from './MapEditor.svelte';
  import NameEditor from './NameEditor.svelte';
  import { Written } from './record.js';
  import RecordForm from './RecordForm.svelte';
  import type { Slot } from './slot.js';
  import TimelineEditor from './timeline/TimelineEditor.svelte';
  import { readTyped, textFor } from '../../base/splice/typed.js';
  import ValueEditor from './ValueEditor.svelte';
  import { words } from './words.js';

  interface Props {
    slot: Slot;
    shape: ValueShape;
    label: string;
    field?: FieldSchema;
    /** What an empty control says, if it has no field to say it. */
    hint?: string;
  }

  const { slot, shape, label, field, hint = '' }: Props = $props();
  const form = useForm();
  const { language } = form;

  const placeholder = $derived(field?.default || (field?.required ? words.required : hint));
  const spread = $derived(isSpread(language, shape, slot));
  const recordAt = (name: string, held = false) => new Written(language, language.record(name), slot, { held });

  function write(text: string, gesture?: object) {
    const value = shape.kind === 'text' ? text : readTyped(text);
    form.apply(text.trim() === '' ? slot.clear() : slot.set(value), gesture);
  }
</script>

{#if shape.kind === 'flag'}
  <input
    type="checkbox"
    role="switch"
    aria-label={label}
    checked={isSameWord(slot.text || placeholder, 'true')}
    onchange={(event) => form.apply(slot.set(event.currentTarget.checked))}
  />
{:else if shape.kind === 'choice'}
  {const chosen = $derived(shape.choices.find((choice) => isSameWord(choice, slot.text)) ?? slot.text)}
  <select class="entry" aria-label={label} value={chosen} onchange={(event) => write(event.currentTarget.value)}>
    {#if !shape.choices.includes(chosen)}
      <option value={chosen}>{chosen || (field?.default ? words.byDefault(spaced(field.default)) : '')}</option>
    {/if}
    {#each shape.choices as choice (choice)}<option value={choice}>{spaced(choice)}</option>{/each}
  </select>
{:else if shape.kind === 'actions' || (shape.kind === 'list' && spread)}
  <Blocks {slot} {label} item={shape.kind === 'list' ? shape.parts[0] : undefined} />
{:else if shape.kind === 'list'}
  <ListEditor {slot} {label} {placeholder} item={shape.parts[0]} />
{:else if shape.kind === 'map'}
  <MapEditor {slot} {label} {shape} />
{:else if shape.kind === 'record'}
  {const lone = $derived(language.loneField(shape))}
  {#if lone}
    <ValueEditor slot={recordAt(shape.record).slotOf(lone)} shape={lone.shape} {label} field={lone} />
  {:else if shape.record === 'Timeline'}
    <TimelineEditor written={recordAt(shape.record)} />
  {:else}
    <RecordForm written={recordAt(shape.record)} />
  {/if}
{:else if shape.kind === 'name' && spread}
  <RecordForm written={recordAt(shape.record ?? '', shape.holds)} />
{:else if shape.kind === 'name'}
  <NameEditor {slot} {label} {placeholder} kind={shape.names} holds={shape.holds} />
{:else if shape.kind === 'expression' && spread}
  <RecordForm written={recordAt('Magnitude')} />
{:else if shape.kind === 'expression' && shape.expects === 'name'}
  <NameEditor {slot} {label} {placeholder} kind="cue" />
{:else if shape.kind === 'expression'}
  <ExpressionEditor {slot} {label} {placeholder} expects={shape.expects} />
{:else if shape.kind === 'lua' || slot.text.includes('\n') || field?.name === 'Description'}
  <LongText {slot} {label} code={shape.kind === 'lua'} />
{:else if field?.name === 'Color' || field?.name === 'IconId'}
  <NameEditor {slot} {label} {placeholder} kind={field.name} />
{:else}
  <Input
    {label}
    {placeholder}
    value={textFor(form.text, slot.node)}
    code={shape.kind !== 'text'}
    live
    oncommit={write}
  />
{/if}
