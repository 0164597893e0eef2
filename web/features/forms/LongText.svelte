<!-- Lua or a description: text that may have several lines. -->
<script lang="ts">
  import { useForm } from './form.svelte.js';
  import type { Slot } from './slot.js';
  import { isUndoOrRedo } from '../../base/keys.js';

  const { slot, label, code }: { slot: Slot; label: string; code: boolean } = $props();
  const form = useForm();

  let draft = $state<string | null>(null);
  let gesture = {};

  function write(text: string) {
    draft = text;
    if (text.trim() !== '') form.apply(slot.set(text.trim()), gesture);
  }

  function settle() {
    if (draft?.trim() === '') form.apply(slot.clear(), gesture);
    [draft, gesture] = [null, {}];
  }

  /** Undo shows what it brings back. */
  function onkeydown(event: KeyboardEvent) {
    if (isUndoOrRedo(event)) [draft, gesture] = [null, {}];
  }
</script>

<textarea
  class={['entry', { code }]}
  aria-label={label}
  rows={Math.max(2, (draft ?? slot.text.trimEnd()).split('\n').length)}
  spellcheck={!code}
  value={draft ?? slot.text.trimEnd()}
  oninput={(event) => write(event.currentTarget.value)}
  onblur={() => queueMicrotask(settle)}
  {onkeydown}></textarea>
