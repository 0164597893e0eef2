<!-- A bar for as long as what is on the screen is not what is stored, with the way out. -->
<script lang="ts">
  import { CloudOff } from 'lucide';
  import { untrack } from 'svelte';
  import { onDraftChange, readDraft } from '../../base/storage/drafts.js';
  import { t } from '../../base/text/index.js';
  import { Draft, unstored } from '../../state/document/draft.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { downloadZip } from '../../state/sharing/download-zip.js';
  import Icon from '../../ui/Icon.svelte';

  const session = useSession();
  const draft = $derived(session.draft);

  const WAYS_OUT = { failed: () => downloadZip(draft), deleted: () => draft.save(), outdated: openNewer };

  /** Each change tries again, and the bar stays up meanwhile. */
  let last: keyof typeof WAYS_OUT | undefined;
  const trouble = $derived.by(() => {
    const { status } = draft.saver;
    if (status !== 'saving') last = status === 'saved' || status === 'untouched' ? undefined : status;
    return last;
  });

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
    if (stored) session.open(Draft.fromStored(stored, draft.source), { options: session.options });
  }
</script>

{#if trouble}
  {const [title, hint, verb] = $derived(t.drafts.troubles[trouble])}
  <div>
    <Icon icon={CloudOff} color="var(--bad)" />
    <p class="grow"><strong class="bad" role="alert">{title}</strong> <span class="muted">{hint}</span></p>
    <button class="button outlined" onclick={WAYS_OUT[trouble]}>{verb}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 8px 5px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  strong {
    margin-right: 6px;
  }
</style>
