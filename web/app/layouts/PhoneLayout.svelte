<script lang="ts">
  import { Activity, CircleQuestionMark, Code, ScrollText, Swords } from 'lucide';
  import { MediaQuery } from 'svelte/reactivity';
  import Arenas from './Arenas.svelte';
  import EditorPanel from './EditorPanel.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Sidebar from '../../features/sidebar/Sidebar.svelte';
  import { t } from '../../base/text/index.js';
  import Timeline from '../../features/timeline/Timeline.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { maximised } from '../../ui/maximised.svelte.js';
  import Split from '../../ui/Split.svelte';
  import Inspector from './Inspector.svelte';
  import Later from './Later.svelte';
  import TransportBar from './TransportBar.svelte';

  const PAGES = [
    ['watch', Swords],
    ['edit', Code],
    ['state', Activity],
    ['log', ScrollText],
    ['why', CircleQuestionMark],
  ] as const;

  const session = useSession();
  const sideways = new MediaQuery('(max-height: 500px) and (min-width: 700px)');
  const alerts: Partial<Record<typeof session.page, string>> = $derived({
    edit: session.runner.load?.info.ok === false ? 'var(--bad)' : undefined,
    why: session.selection.subject ? 'var(--accent)' : undefined,
  });
</script>

<div class="phone">
  <main>
    {#if session.page === 'watch'}
      <Split
        name={sideways.current ? 'phone-sideways' : 'phone-watch'}
        stacked={!sideways.current}
        initial={session.run?.data.network ? 60 : 44}
      >
        {#snippet first()}<Arenas />{/snippet}
        {#snippet second()}<Timeline />{/snippet}
      </Split>
    {:else if session.page === 'edit'}
      <Split name="phone-edit" stacked initial={78}>
        {#snippet first()}<Sidebar phone><EditorPanel /></Sidebar>{/snippet}
        {#snippet second()}<Later load={() => import('../../features/checks/ChecksPanel.svelte')} />{/snippet}
      </Split>
    {:else if session.page === 'state'}
      <Later load={() => import('../../features/watcher/Watcher.svelte')} />
    {:else if session.page === 'log'}
      <Later load={() => import('../../features/log/Log.svelte')} />
    {:else}
      <Inspector />
    {/if}
  </main>
  <footer>
    {#if maximised.needsTransport || (session.page !== 'watch' && session.page !== 'edit')}<TransportBar />{/if}
    <nav aria-label={t.pages.label}>
      {#each PAGES as [page, icon] (page)}
        <button aria-current={page === session.page ? 'page' : undefined} onclick={() => (session.page = page)}>
          <Icon {icon} size={18} color={alerts[page]} />{t.pages[page]}
        </button>
      {/each}
    </nav>
  </footer>
</div>

<style>
  .phone {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
  }

  nav {
    display: flex;
    border-top: 1px solid var(--line);
    padding-bottom: env(safe-area-inset-bottom);
  }

  button {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 2px;
    padding: 7px 0 5px;
    line-height: 16px;
    color: var(--muted);
    font-size: 11px;
  }

  [aria-current] {
    box-shadow: inset 0 2px var(--accent);
    color: var(--accent);
  }

  @media (max-height: 500px) and (min-width: 560px) {
    button {
      display: flex;
      justify-content: center;
      gap: 6px;
      padding: 7px 0;
    }
  }
</style>
