<script lang="ts">
  import { FolderOpen, Trash2 } from 'lucide';
  import { words } from '../../base/project/words.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { Draft, unstored } from '../../state/document/draft.svelte.js';
  import { upgraded } from '../../app/open.js';
  import { deleteDraft, listDrafts, writeDraft, type StoredDraft } from '../../base/storage/drafts.js';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let drafts = $state.raw<StoredDraft[]>();
  /** Deleted drafts stay listed until the dialog closes, so that a slip can be undone. */
  let deleted = $state.raw<StoredDraft[]>([]);

  const stranded = $derived([...unstored].filter(({ storage }) => storage === 'failed'));

  void listDrafts().then((found) => (drafts = found));

  async function open(draft: Draft) {
    if (draft.id !== session.draft.id) session.open(await upgraded(draft));
    onclose();
  }

  async function remove(draft: StoredDraft) {
    await deleteDraft(draft.id);
    deleted = [...deleted, draft];
  }

  async function restore(draft: StoredDraft) {
    await writeDraft(draft);
    deleted = deleted.filter((other) => other !== draft);
  }
</script>

<Dialog title={t.drafts.title} width={520} {onclose}>
  <div class="scroll">
    {#if drafts?.length === 0 && stranded.length === 0}
      <Empty icon={FolderOpen} title={t.drafts.none} hint={t.drafts.noneHint} />
    {/if}
    <ul>
      {#each stranded as draft (draft)}
        <li class="row">
          <button class="grow" onclick={() => open(draft)}>
            <strong class="clip">{draft.title}</strong>
            <span class="bad">{t.drafts.failed} · {words.onlyInTab}</span>
          </button>
        </li>
      {/each}
      {#each drafts ?? [] as draft (draft.id)}
        <li class="row">
          {#if deleted.includes(draft)}
            <span class="grow muted">{t.drafts.deleted(draft.title)}</span>
            <button class="button outlined" onclick={() => restore(draft)}>{t.undo}</button>
          {:else}
            <button class="grow" onclick={() => open(Draft.fromStored(draft))}>
              <strong class="clip">{draft.title}</strong>
              <span class="muted">{dates.format(draft.savedAt)} · {t.drafts.files(draft.files.length)}</span>
            </button>
            {#if draft.id === session.draft.id}
              <span class="muted">{t.drafts.open}</span>
            {:else}
              <IconButton icon={Trash2} label={t.drafts.delete(draft.title)} onclick={() => remove(draft)} />
            {/if}
          {/if}
        </li>
      {/each}
    </ul>
  </div>
</Dialog>

<style>
  .scroll {
    flex: auto;
    padding: 0 10px 16px;
  }

  li {
    min-height: 48px;
    border-radius: var(--radius);
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
