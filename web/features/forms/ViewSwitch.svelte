<script lang="ts">
  import { inLanguage } from '../../base/text/language.js';
  import { editorView } from './view.svelte.js';

  // Apart from the forms' other words, which load with them.
  const words = inLanguage(
    { label: 'Edit as', text: 'Text', form: 'Form' },
    { label: '编辑方式', text: '文本', form: '表单' },
  );
</script>

<div role="group" aria-label={words.label}>
  {#each ['text', 'form'] as const as mode (mode)}
    <button aria-pressed={editorView.mode === mode} onclick={() => (editorView.mode = mode)}>{words[mode]}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    height: var(--control);
    padding: 1px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--canvas);
  }

  button {
    padding: 0 9px;
    border-radius: 4px;
    color: var(--muted);
    font-weight: 500;
  }

  [aria-pressed='true'] {
    background: var(--line);
    color: var(--ink);
  }
</style>
