<script lang="ts">
  import { X } from 'lucide';
  import { t } from '../base/text/index.js';
  import IconButton from './IconButton.svelte';
  import { notices } from './notices.svelte.js';

  function act() {
    const action = notices.current?.action;
    notices.current = null;
    action?.run();
  }
</script>

<div role="status">
  {#if notices.current}
    <div class="notice floating">
      <span>{notices.current.text}</span>
      {#if notices.current.action}
        <button class="button outlined" onclick={act}>{notices.current.action.label}</button>
      {/if}
      <IconButton icon={X} label={t.close} onclick={() => (notices.current = null)} />
    </div>
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    bottom: 12px;
    left: 50%;
    z-index: 20;
    display: flex;
    align-items: center;
    gap: 8px;
    width: max-content;
    max-width: calc(100vw - 24px);
    padding: 6px 6px 6px 14px;
    border-color: var(--accent);
    translate: -50%;
  }

  /* Clear of a phone's tabs. */
  @media (max-width: 860px) {
    .notice {
      bottom: 60px;
    }
  }

  /* Clear of play's hotbar and thumbs. */
  :global(body:has([role='application'])) .notice {
    top: 56px;
    bottom: auto;
  }
</style>
