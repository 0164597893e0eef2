<script lang="ts">
  import type { Upgrade } from '#engine';
  import { words } from '../../base/project/words.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';

  const MOST_SHOWN = 200;
  const { changes, onclose }: { changes: Upgrade['changes']; onclose: () => void } = $props();
</script>

<Dialog title={words.rewrites} width={560} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-label={words.rewrites}>
    <p>{words.rewritesHint}</p>
    <ul>
      {#each changes.slice(0, MOST_SHOWN) as { error, summary }, index (index)}
        <li>
          <code>{summary}</code>
          <span class="muted">{error.place ? t.place(error.place.file, error.place.line) : ''}</span>
          <p>{error.message.text}</p>
        </li>
      {/each}
      {#if changes.length > MOST_SHOWN}<li class="muted">{t.checks.more(changes.length - MOST_SHOWN)}</li>{/if}
    </ul>
  </div>
</Dialog>

<style>
  div {
    padding: 0 16px 16px;
    overflow-wrap: anywhere;
  }

  li {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  span {
    margin-left: 6px;
    font-size: 11px;
  }

  li p {
    margin-top: 4px;
  }
</style>
