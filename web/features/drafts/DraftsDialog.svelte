<script lang="ts">
  import { FolderOpen, Trash2 } from 'lucide';
  import { words } from '../../base/project/words.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { Draft, unstored } from '../../state/document/draft.svelte.js';
  import { deleteDraft, listDrafts, onDraftChange, writeDraft, type StoredDraft } from '../../base/storage/drafts.js';
  import { upgraded } from '../../state/document/upgrade.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import { likenessOf } from './twins.js';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

  let drafts = $state.raw<StoredDraft[]>();
  /** Deleted drafts stay listed until the dialog closes, so that a slip can be undone. */
  let deleted = $state.raw<StoredDraft[]>([]);

  const stranded = $derived([...unstored].filter(({ saver }) => saver.status === 'failed'));
  const rows = $derived.by(() => {
    const gone = deleted.filter(({ id }) => !drafts?.some((draft) => draft.id === id));
    return [...(drafts ?? []), ...gone].sort((a, b) => b.savedAt - a.savedAt);
  });

  const refresh = async () => (drafts = await listDrafts());
  $effect(() => {
    void refresh();
    return onDraftChange(() => void refresh());
  });

  const isOpen = ({ id }: StoredDraft) => id === session.draft.saver.id && session.draft.saver.status === 'saved';

  async function open(draft: Draft | undefined) {
    if (draft && draft !== session.draft) session.open(await upgraded(draft));
    onclose();
  }

  async function remove({ id }: StoredDraft) {
    const last = await deleteDraft(id);
    if (last) deleted = [...deleted.filter((other) => other.id !== id), last];
  }

  /** A tab that edits a deleted draft goes on under another id, so this one's is free. */
  const restore = (draft: StoredDraft) => trouble.guard(words.notSaved, () => writeDraft(draft, undefined));

  function difference(draft: StoredDraft): string {
    const likeness = likenessOf(draft, rows);
    if (likeness?.kind === 'line') return `${t.place(likeness.file, likeness.line)}  ${likeness.text}`;
    if (likeness?.kind === 'lacks') return t.drafts.lacks(likeness.file);
    return likeness ? t.drafts.sameAs(dates.format(likeness.twin.savedAt)) : '';
  }
</script>

<Dialog title={t.drafts.title} width={520} {onclose}>
  <div class="scroll">
    {#if drafts && rows.length === 0 && stranded.length === 0}
      <Empty icon={FolderOpen} title={t.drafts.none} hint={t.drafts.noneHint} />
    {/if}
    <ul>
      {#each stranded as draft (draft)}
        <li class="row">
          <button class="grow" onclick={() => open(draft)}>
            <strong class="clip">{draft.title}</strong>
            <span class="bad">{t.drafts.troubles.failed[0]} · {words.onlyInTab}</span>
          </button>
        </li>
      {/each}
      {#each rows as draft (draft.id)}
        <li class="row">
          {#if deleted.includes(draft)}
            <span class="grow muted">{t.drafts.deleted(draft.title)}</span>
            <button class="button outlined" onclick={() => restore(draft)}>{t.undo}</button>
          {:else}
            <button class="grow" onclick={() => open(isOpen(draft) ? undefined : Draft.fromStored(draft))}>
              <strong class="clip">{draft.title}</strong>
              <span class="muted">{dates.format(draft.savedAt)} · {t.drafts.files(draft.files.length)}</span>
              <code class="clip muted">{difference(draft)}</code>
            </button>
            {#if isOpen(draft)}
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
    padding-block: 6px;
    border-radius: var(--radius);
  }

  code {
    display: block;
    font-size: 11.5px;
    white-space: pre;
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
