<!--
  The field that has the focus. It lies unseen on the active cell until something is typed, so that the first key, an
  input method and the clipboard all reach it.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { isComposing } from '../../../base/keys.js';
  import type { GridEditor } from '../editing/grid-editor.svelte.js';
  import { actionFor, ARROWS } from '../editing/keys.js';
  import type { Picker } from '../picker.js';
  import type { Box } from './layout.js';

  interface Props {
    editor: GridEditor;
    picker: Picker | undefined;
    box: Box;
    /** How many rows are in view. */
    page: number;
    label: string;
  }

  const { editor, picker, box, page, label }: Props = $props();

  let field: HTMLTextAreaElement;
  /** Where typing replaced the cell, the arrows leave it. Where it was opened, they move the caret. */
  let mode = $state<'idle' | 'replacing' | 'opened'>('idle');
  let text = $state('');
  let original: string | undefined;
  /** After Escape, Tab leaves the grid. */
  let mayLeave = false;

  export function focus() {
    field.focus({ preventScroll: true });
  }

  export function open() {
    field.value = text = original = editor.live.contentAt(editor.cursor.active).text;
    mode = 'opened';
    focus();
  }

  export function commit(everywhere = false) {
    if (mode !== 'idle' && (everywhere || text !== original)) editor.type(text, everywhere);
    close();
  }

  function close() {
    mode = 'idle';
    field.value = text = '';
    original = undefined;
  }

  function oninput() {
    text = field.value;
    if (mode === 'idle') mode = 'replacing';
  }

  function whileTyping(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey } = event;
    if (key === 'Escape') return close;
    if (key === 'F2') return () => (mode = mode === 'opened' ? 'replacing' : 'opened');
    if (key === 'Enter' && (ctrlKey || metaKey)) return () => commit(true);
    if (key !== 'Enter' && key !== 'Tab' && !(mode === 'replacing' && key in ARROWS)) return undefined;
    return () => {
      commit();
      actionFor(event, editor, page)?.();
    };
  }

  function whileIdle(event: KeyboardEvent) {
    const { key, shiftKey } = event;
    const { active } = editor.cursor;
    if (key === 'Tab' && (mayLeave || (shiftKey && active.column === 0))) return undefined;
    if (key === 'F2') return open;
    if (key === 'Enter' && picker?.canTake(active))
      return () => (shiftKey ? picker.takeSeries(active) : picker.takeCell(active, field.getBoundingClientRect()));
    return actionFor(event, editor, page);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    const action = mode === 'idle' ? whileIdle(event) : whileTyping(event);
    if (event.key !== 'Shift') mayLeave = event.key === 'Escape' && mode === 'idle';
    if (action) event.preventDefault();
    action?.();
  }

  /** While a cell is being typed in, the clipboard is its text's. */
  const withCells = (use: (data: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (mode !== 'idle' || !event.clipboardData) return;
    event.preventDefault();
    use(event.clipboardData);
  };

  /** WebKit copies from an empty field only if it is told that there is something to copy. */
  function offerCopy(element: HTMLElement) {
    for (const type of ['beforecopy', 'beforecut']) element.addEventListener(type, (event) => event.preventDefault());
  }

  onDestroy(() => mode !== 'idle' && text !== original && editor.type(text));
</script>

<textarea
  bind:this={field}
  class={{ idle: mode === 'idle' }}
  rows="1"
  spellcheck="false"
  autocapitalize="off"
  autocomplete="off"
  enterkeyhint="next"
  aria-label={label}
  style:left="{box.left}px"
  style:top="{box.top}px"
  style:width="max({box.width}px, {Math.min(text.length + 3, 40)}ch)"
  style:height="{box.height}px"
  style:line-height="{box.height - 4}px"
  {oninput}
  {onkeydown}
  oncontextmenu={(event) => mode !== 'idle' && event.stopPropagation()}
  onblur={() => document.hasFocus() && commit()}
  oncopy={withCells((data) => data.setData('text/plain', editor.copy()))}
  oncut={withCells((data) => data.setData('text/plain', editor.cut()))}
  onpaste={withCells((data) => editor.paste(data.getData('text/plain')))}
  {@attach offerCopy}></textarea>

<style>
  textarea {
    position: absolute;
    z-index: 1;
    padding: 0 5px;
    overflow: hidden;
    border: 2px solid var(--accent);
    outline: none;
    background: var(--panel);
    color: var(--ink);
    font: inherit;
    white-space: pre;
    resize: none;
  }

  .idle {
    opacity: 0;
    pointer-events: none;
  }

  /* iOS zooms in on any smaller field. */
  @media (pointer: coarse) {
    textarea {
      font-size: 16px;
    }
  }
</style>
