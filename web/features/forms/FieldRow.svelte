<!-- A field's name, its value, and its menu. A value of several parts goes under the name. -->
<script lang="ts">
  import { Ellipsis, Repeat2, TextCursorInput, Trash2 } from 'lucide';
  import type { FieldSchema } from '#engine';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { conversionsOf, isOther } from './conversions.js';
  import { follow } from './follow.js';
  import { useForm } from './form.svelte.js';
  import { spaced } from './language.js';
  import { isSpread } from './layout.js';
  import Problems from './Problems.svelte';
  import type { Slot } from './slot.js';
  import { canNudge, nudged, readTyped } from '../../base/splice/typed.js';
  import ValueEditor from './ValueEditor.svelte';
  import { words } from './words.js';

  interface Props {
    field: FieldSchema;
    slot: Slot;
    applies?: boolean;
    /** Says whether the row should stay when it has no value. */
    onkeep?: (keep: boolean) => void;
  }

  const PIXELS_A_STEP = 4;

  const { field, slot, applies = true, onkeep }: Props = $props();
  const form = useForm();
  /** With no value to tell by, which of two shapes was asked for. */
  let wantsOther = $state(false);

  const label = $derived(spaced(field.name));
  const shape = $derived.by(() => {
    if (field.shape.kind !== 'either') return field.shape;
    const { parts } = field.shape;
    return parts[(slot.node?.kind === 'map' || !wantsOther ? isOther(form, parts, slot) : true) ? 1 : 0];
  });
  const spread = $derived(isSpread(form.language, shape, slot));
  const scrubs = $derived((shape.kind === 'expression' || shape.kind === 'integer') && canNudge(slot.text));
  const help = $derived(
    [applies ? '' : words.notApplying, field.help, field.default && words.byDefault(`\`${field.default}\``)].join(' '),
  );

  function scrub(event: PointerEvent) {
    const [start, gesture] = [slot.text, {}];
    const write = (steps: number) => form.apply(slot.set(readTyped(nudged(start, steps))), gesture);
    follow(event, {
      move: ({ shiftKey }, across) => write(Math.round(across / PIXELS_A_STEP) * (shiftKey ? 10 : 1)),
      end: (dropped) => dropped || write(0),
    });
  }

  function remove() {
    const { id } = slot;
    form.apply(slot.clear());
    onkeep?.(false);
    void form.focus(id.slice(0, id.lastIndexOf('/')), ':scope > .offers .add, :scope > * > .offers .add');
  }

  function openMenu(event: MouseEvent) {
    const conversions = conversionsOf(field, shape, slot).map(({ label, edit, other }) => ({
      label,
      icon: Repeat2,
      run() {
        onkeep?.(true);
        wantsOther = other ?? wantsOther;
        form.apply(edit);
        void form.focus(slot.id);
      },
    }));
    overlays.openMenu(event, words.menu(label), [
      ...conversions,
      { label: words.showText, icon: TextCursorInput, disabled: !slot.node, run: () => form.showInText(slot) },
      { label: words.remove, icon: Trash2, run: remove },
    ]);
  }
</script>

<div
  class={['line', { spread, pointed: !spread && slot.holds(form.pointedAt ?? -1) }]}
  role={spread ? 'group' : undefined}
  aria-label={spread ? label : undefined}
  data-slot={slot.id}
  data-title={label}
  data-help={help}
>
  <span
    class={['name', { scrubs, warn: !applies }]}
    role="presentation"
    onpointerdown={(event) => scrubs && scrub(event)}
    onclick={() => spread || form.focus(slot.id)}
  >
    {label}
  </span>
  <div class="value">
    {#if spread}<Problems {slot} />{/if}
    <ValueEditor {slot} {shape} {label} {field} />
  </div>
  <IconButton class="tools" icon={Ellipsis} label={words.menu(label)} aria-haspopup="menu" onclick={openMenu} />
  {#if !spread}<Problems {slot} whole />{/if}
</div>
