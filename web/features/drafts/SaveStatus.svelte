<!-- Says where the draft stands with the browser's storage, and offers the way out wherever that is not enough. -->
<script lang="ts">
  import { CloudOff, Download, HardDrive } from 'lucide';
  import { untrack } from 'svelte';
  import { onDraftChange, readDraft } from '../../base/storage/drafts.js';
  import { t } from '../../base/text/index.js';
  import { Draft, unstored } from '../../state/document/draft.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { downloadZip } from '../../state/sharing/download-zip.js';
  import Icon from '../../ui/Icon.svelte';

  const session = useSession();
  const draft = $derived(session.draft);
  const { status } = $derived(draft.saver);

  /** Whether the browser has promised not to clear its storage. It is asked once there is something to keep. */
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

  $effect(() => {
    const { saver } = draft;
    void untrack(() => saver.check());
    return onDraftChange(async (id) => {
      if (id === saver.id) await saver.check();
      // A draft that was deleted has made room.
      if (unstored.size > 0 && !(await readDraft(id))) for (const held of unstored) held.save();
    });
  });

  async function openNewer() {
    const stored = await readDraft(draft.saver.id);
    if (stored) session.open(Draft.fromStored(stored), { options: session.options });
  }
</script>

{#snippet trouble(text: string, tip?: string)}
  <span class="bad" role="alert" data-tip={tip}><Icon icon={CloudOff} /><span class="clip">{text}</span></span>
{/snippet}

{#if status === 'failed'}
  {@render trouble(t.drafts.failed, t.drafts.failedHint)}
  <button class="button outlined" onclick={() => downloadZip(draft)}>{t.drafts.download}</button>
{:else if status === 'deleted'}
  {@render trouble(t.drafts.deletedElsewhere)}
  <button class="button outlined" onclick={() => draft.save()}>{t.drafts.keep}</button>
{:else if status === 'outdated'}
  {@render trouble(t.drafts.outdated)}
  <button class="button outlined" onclick={openNewer}>{t.drafts.openNewer}</button>
{:else if status !== 'untouched'}
  <span class="muted" data-tip={t.drafts.saved} data-storage={status}>
    <Icon icon={HardDrive} /><span class="unseen">{t.drafts.saved}</span>
  </span>
  {#if !isPersistent}
    <button class="button" data-tip={t.drafts.downloadHint} onclick={() => downloadZip(draft)}>
      <Icon icon={Download} color="var(--warn)" />{t.drafts.download}
    </button>
  {/if}
{/if}

<style>
  span:not(.clip, .unseen) {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 16px;
    white-space: nowrap;
  }
</style>
