<!-- Says that the draft is saved, and offers a copy for as long as the browser may clear its storage. -->
<script lang="ts">
  import { Download, HardDrive } from 'lucide';
  import { t } from '../../base/text/index.js';
  import { useSession } from '../../state/session.svelte.js';
  import { downloadZip } from '../../state/sharing/download-zip.js';
  import Icon from '../../ui/Icon.svelte';

  const session = useSession();
  const { status } = $derived(session.draft.saver);

  /** The browser is asked once there is something to keep. */
  let isPersistent = $state(true);
  let hasAsked = false;
  $effect(() => {
    if (status !== 'saved' || hasAsked) return;
    hasAsked = true;
    void askToPersist().catch(() => (isPersistent = false));
  });

  async function askToPersist() {
    isPersistent = await navigator.storage.persisted();
    isPersistent ||= await navigator.storage.persist();
  }
</script>

{#if status === 'saving' || status === 'saved'}
  <span class={['saved', 'muted', { unseen: !isPersistent }]} data-tip={t.drafts.saved} data-storage={status}>
    <Icon icon={HardDrive} /><span class="unseen">{t.drafts.saved}</span>
  </span>
  {#if !isPersistent}
    <button class="button" data-tip={t.drafts.downloadHint} onclick={() => downloadZip(session.draft)}>
      <Icon icon={Download} color="var(--warn)" />{t.drafts.download}
    </button>
  {/if}
{/if}

<style>
  .saved {
    display: flex;
  }
</style>
