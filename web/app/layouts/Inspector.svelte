<script lang="ts">
  import { ArrowLeft, Pin } from 'lucide';
  import { editorView } from '../../features/forms/view.svelte.js';
  import { entryWords } from '../../features/sheet/entry-words.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Later from './Later.svelte';

  const session = useSession();
  const { selection } = session;
  const titleOf = (tab: typeof session.inspector) => (tab === 'card' ? entryWords.card : t[tab].title);
</script>

<section class="panel" aria-label={t.why.label}>
  <header>
    <Tabs
      label={t.why.label}
      ids={['why', 'compare', 'card'] as const}
      current={session.inspector}
      onchoose={(id) => (session.inspector = id)}
    >
      {#snippet tab(id)}
        {titleOf(id)}
        {#if id === 'compare' && session.pin.run}<Icon icon={Pin} size={12} color="var(--accent)" />{/if}
      {/snippet}
    </Tabs>
    {#if session.inspector === 'why' && selection.history.length > 0}
      <IconButton icon={ArrowLeft} label={t.why.back} onclick={() => selection.back()} />
    {/if}
    <MaximiseButton needsTransport />
  </header>
  <div class="scroll" role="tabpanel" tabindex="0" aria-label={titleOf(session.inspector)}>
    {#if session.inspector === 'why'}
      <Later load={() => import('../../features/why/Why.svelte')} />
    {:else if session.inspector === 'card'}
      {#await import('../../features/sheet/CardPanel.svelte') then { default: CardPanel }}
        <CardPanel followsForms={editorView.mode === 'form'} />
      {/await}
    {:else}
      <Later load={() => import('../../features/compare/Compare.svelte')} />
    {/if}
  </div>
</section>
