<!-- The player's panels beside the arena, or under it where there is no room. -->
<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import Later from '../layouts/Later.svelte';
  import { t } from '../../base/text/index.js';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import Timeline from '../../features/timeline/Timeline.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import SourceText from './SourceText.svelte';
  import { words } from './words.js';

  const { withTimeline }: { withTimeline: boolean } = $props();
  const session = useSession();
  const NAMES = { watch: t.timeline.title, state: t.watcher.title, why: t.why.title, edit: words.text };

  const ids = $derived([...(withTimeline ? (['watch'] as const) : []), ...(['state', 'why', 'edit'] as const)]);
  const current = $derived(ids.find((id) => id === session.page) ?? 'state');
  // On any page but the timeline's, a click on a value or an event brings Why? up.
  $effect(() => {
    session.page = current;
  });
</script>

<section class="panel" aria-label={words.panels}>
  <header>
    <Tabs label={words.panels} {ids} {current} onchoose={(id) => (session.page = id)}>
      {#snippet tab(id)}{NAMES[id]}{/snippet}
    </Tabs>
    <MaximiseButton needsTransport={current === 'state' || current === 'why'} />
  </header>
  <div class={current} role="tabpanel" tabindex="0" aria-label={NAMES[current]}>
    {#if current === 'watch'}
      <Timeline offersClip={false} />
    {:else if current === 'state'}
      <Later load={() => import('../../features/watcher/Watcher.svelte')} />
    {:else if current === 'why'}
      <Later load={() => import('../../features/why/Why.svelte')} />
    {:else}
      <SourceText />
    {/if}
  </div>
</section>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }

  .edit {
    display: flex;
    flex-direction: column;
  }

  /* The header above says as much. */
  .state > :global(.panel > header),
  .watch :global([data-maximise]) {
    display: none;
  }
</style>
