<!-- One line of text, with a list of suggestions under it. -->
<script lang="ts">
  import type { Option } from './options.js';
  import Suggestions from './Suggestions.svelte';
  import { canNudge, nudged, opensCollection } from '../../base/splice/typed.js';
  import { isComposing, isUndoOrRedo } from '../../base/keys.js';

  interface Props {
    label: string;
    value?: string;
    placeholder?: string;
    options?: (typed: string) => readonly Option[];
    /** Each keystroke is written at once, so that the run follows. */
    live?: boolean;
    /** Only a suggestion will do. */
    strict?: boolean;
    code?: boolean;
    /** `gesture` is the same for as long as one edit lasts. */
    oncommit: (text: string, gesture: object) => void;
    onleave?: () => void;
  }

  const { label, value = '', placeholder, options, live, strict, code, oncommit, onleave }: Props = $props();
  const id = $props.id();

  let element = $state<HTMLInputElement>();
  /** What is typed and not yet settled. */
  let draft = $state<string | null>(null);
  let isOpen = $state(false);
  let gesture = {};
  let before = '';

  const found = $derived(isOpen ? (options?.(draft ?? '') ?? []) : []);
  const isListed = $derived(isOpen && (found.length > 0 || strict === true));
  let active = $derived(found[0] && (strict || (draft && !found[0].isFar)) ? 0 : -1);

  function begin() {
    [gesture, before, draft] = [{}, value, null];
  }

  const isWrittenAtOnce = (text: string) => live && text.trim() !== '' && !opensCollection(text);

  /** Typing that is not in the text yet is taken back first, and alone. */
  function undo(event: KeyboardEvent) {
    if (draft !== null && draft !== value && !isWrittenAtOnce(draft)) event.preventDefault();
    begin();
  }

  function type(text: string) {
    draft = text;
    if (isWrittenAtOnce(text)) oncommit(text, gesture);
  }

  function settle(text: string | null, option?: Option) {
    const edit = gesture;
    isOpen = false;
    draft = null;
    option?.prepare?.(edit);
    if (text !== null && text !== value) oncommit(text, edit);
    begin();
  }

  const choose = (option: Option) => settle(option.value ?? option.label, option);

  function step(by: number, large: boolean) {
    if (isListed && active + by >= 0) active = Math.min(active + by, found.length - 1);
    else if (live && canNudge(draft ?? value)) type(nudged(draft ?? value, -by * (large ? 10 : 1)));
    else isOpen = true;
  }

  function onkeydown(event: KeyboardEvent) {
    const option = isListed ? found[active] : undefined;
    if (isComposing(event)) return;
    if (isUndoOrRedo(event)) return undo(event);
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowUp' ? -1 : 1, event.shiftKey);
    else if (event.key === 'Enter' && option) choose(option);
    else if (event.key === 'Enter' && !event.ctrlKey) settle(strict ? null : draft);
    else if (event.key === 'Escape' && strict) onleave?.();
    else if (event.key === 'Escape' && isListed) isOpen = false;
    else if (event.key === 'Escape') settle(live && draft !== null ? before : null);
    else return;
    event.preventDefault();
  }

  function onfocus() {
    begin();
    isOpen = !(live && value !== '');
    element?.select();
  }

  function onblur() {
    // An input that an edit takes off the page blurs in the middle of that update.
    const text = strict ? null : draft;
    if (text !== null && element?.isConnected) settle(text);
    queueMicrotask(() => {
      if (document.activeElement === element && document.hasFocus()) return;
      isOpen = false;
      onleave?.();
    });
  }
</script>

<input
  bind:this={element}
  class={['entry', { code }]}
  value={draft ?? value}
  {placeholder}
  aria-label={label}
  role={options && 'combobox'}
  aria-expanded={options && isListed}
  aria-controls={isListed ? id : undefined}
  aria-activedescendant={isListed && active >= 0 ? `${id}-${active}` : undefined}
  aria-autocomplete={options && 'list'}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  oninput={(event) => {
    isOpen = true;
    type(event.currentTarget.value);
  }}
  onclick={() => (isOpen ||= !live)}
  {onkeydown}
  {onfocus}
  {onblur}
/>
{#if isListed && element}<Suggestions {id} options={found} {active} under={element} onchoose={choose} />{/if}
