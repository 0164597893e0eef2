<!-- How the editor's panel shows the project: a file as text, forms or a grid, or a kit's numbers by level. -->
<script lang="ts">
  import { isTable } from '../../base/project/names.js';
  import { editorView } from '../../features/forms/view.svelte.js';
  import { levelsView } from '../../state/levels-view.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { words } from './editor-words.js';

  let { showsGrid = $bindable() }: { showsGrid: boolean } = $props();
  const session = useSession();
  const showsLevels = $derived(levelsView.isOpenFor(session.draft));
  const ofTable = $derived(isTable(session.draft.shownFile));
  const isText = $derived(ofTable ? !showsGrid : editorView.mode === 'text');
  const hasPresets = $derived(
    session.runner.info?.definitions.some(
      ({ kind, place }) => kind === 'preset' && session.draft.has(place?.file ?? ''),
    ),
  );

  function showFile(asText: boolean) {
    levelsView.close();
    if (ofTable) showsGrid = !asText;
    else editorView.mode = asText ? 'text' : 'form';
  }
</script>

<div role="group" aria-label={words.editAs}>
  <button aria-pressed={isText && !showsLevels} onclick={() => showFile(true)}>{words.text}</button>
  <button aria-pressed={!isText && !showsLevels} onclick={() => showFile(false)}>
    {ofTable ? words.grid : words.form}
  </button>
  {#if hasPresets || showsLevels}
    <button aria-pressed={showsLevels} data-tip={words.levelsTip} onclick={() => levelsView.open(session.draft)}>
      {words.levels}
    </button>
  {/if}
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
    padding: 0 7px;
    border-radius: 4px;
    color: var(--muted);
    font-weight: 500;
  }

  [aria-pressed='true'] {
    background: var(--line);
    color: var(--ink);
  }
</style>
