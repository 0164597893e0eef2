<script lang="ts">
  import { Download } from 'lucide';
  import { untrack } from 'svelte';
  import type { SheetFormat } from '#engine';
  import { MOST_LEVEL, wholeNumber } from '../../base/link/link.js';
  import { fileNameFor } from '../../base/project/names.js';
  import { saveFile } from '../../base/save-file.js';
  import { askProject } from '../../engine/editor-client.js';
  import type { Session } from '../../state/session.svelte.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { Answer } from '../../state/cards/answer.svelte.js';
  import { words as cardWords } from '../../state/cards/words.js';
  import { entryWords } from './entry-words.js';
  import { words } from './words.js';

  const TYPES = { html: 'text/html', md: 'text/markdown', csv: 'text/csv' };
  /** Without one, Excel reads UTF-8 as the system's old encoding. */
  const BYTE_ORDER_MARK = '\uFEFF';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  let format = $state<SheetFormat>('html');
  let level = $state<number>();

  const answer = new Answer(
    untrack(() => session),
    () => {
      const options = { format, level, title: session.draft.title };
      return (files) => askProject(files, 'writeSheets', options);
    },
  );
  const text = $derived(answer.isPending || answer.failure ? undefined : answer.value);

  function download() {
    const parts = [format === 'csv' ? BYTE_ORDER_MARK : '', text ?? ''];
    saveFile(`${fileNameFor(session.draft.title)}-sheet.${format}`, new Blob(parts, { type: TYPES[format] }));
  }
</script>

<Dialog title={entryWords.sheets} width={1080} {onclose}>
  <div class="choices" tabindex="-1" data-first>
    <Tabs label={words.format} ids={['html', 'md', 'csv'] as const} current={format} onchoose={(id) => (format = id)}>
      {#snippet tab(id)}{words.formats[id]}{/snippet}
    </Tabs>
    <label>
      <span class="muted">{cardWords.level}</span>
      <input
        class="field"
        type="number"
        min="1"
        max={MOST_LEVEL}
        placeholder={words.everyLevel}
        oninput={(event) => (level = wholeNumber(event.currentTarget.value, 1, MOST_LEVEL))}
      />
    </label>
    <button class="button primary" disabled={text === undefined} onclick={download}>
      <Icon icon={Download} size={15} />{words.download}
    </button>
  </div>
  <div class="preview" role="tabpanel" aria-label={words.preview}>
    {#if text === undefined}
      <Empty hint={answer.isPending ? words.working : answer.failure} />
    {:else if format === 'html'}
      <iframe title={words.preview} srcdoc={text}></iframe>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{text}</pre>
    {/if}
  </div>
</Dialog>

<style>
  .choices,
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .choices {
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 12px;
    padding: 0 12px 6px 20px;
    outline: none;
    border-bottom: 1px solid var(--line);
  }

  .choices :global([role='tablist']) {
    flex-basis: 240px;
    min-height: var(--head);
  }

  input {
    width: 70px;
  }

  .preview {
    height: 72dvh;
    min-height: 0;
    background: var(--canvas);
  }

  iframe,
  pre {
    display: block;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 0;
  }

  pre {
    padding: 12px 20px;
    overflow: auto;
    font: 11.5px/1.5 var(--mono);
  }
</style>
