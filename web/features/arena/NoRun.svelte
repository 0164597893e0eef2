<script lang="ts">
  import { CircleX, FlaskConical } from 'lucide';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';

  const session = useSession();
  const { runner } = session;
  const [only, ...others] = $derived(session.draft.files);
</script>

{#if runner.load?.info.ok === false}
  <Empty icon={CircleX} title={t.status.broken} hint={t.status.brokenHint} />
{:else if runner.load}
  <Empty icon={FlaskConical} title={t.status.nothing} hint={t.status.nothingHint}>
    {#if only?.text.trim() === '' && others.length === 0}
      <button
        class="button primary"
        onclick={() => session.draft.dispatch({ write: { ...only, text: t.drafts.template } })}
      >
        {t.status.useTemplate}
      </button>
    {/if}
    <button class="button outlined" onclick={() => (session.dialog = 'gallery')}>{t.status.browse}</button>
  </Empty>
{:else if !runner.failure}
  <Empty icon={FlaskConical} hint={t.status.loading} />
{/if}
