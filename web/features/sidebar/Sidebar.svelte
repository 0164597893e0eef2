<!-- A rail of buttons beside the editor. What they open loads on first use. -->
<script lang="ts">
  import { Activity, Boxes, Files, Tags } from 'lucide';
  import { untrack, type Snippet } from 'svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { recall, remember } from '../../base/storage/settings.js';
  import { entryWords } from './entry-words.js';

  type View = keyof typeof entryWords.views;

  const VIEWS = [
    ['files', Files],
    ['assets', Boxes],
    ['tags', Tags],
    ['attributes', Activity],
  ] as const;

  const { phone = false, children }: { phone?: boolean; children: Snippet<[isOpen: boolean]> } = $props();
  const session = useSession();

  let view = $derived(phone ? undefined : VIEWS.find(([name]) => name === recall('sidebar'))?.[0]);

  function show(next: View | undefined) {
    view = next;
    if (!phone) remember('sidebar', next ?? null);
  }

  // On a phone it covers the text that it leads to. A tag or an attribute has its details here, so only a jump leaves.
  $effect.pre(() => {
    const { revealed } = session.selection;
    const hasDetails = untrack(() => view === 'tags' || view === 'attributes');
    if (phone && revealed && (revealed.focus || !hasDetails)) view = undefined;
  });
</script>

<div class={['frame', { phone }]}>
  <nav aria-label={entryWords.title}>
    {#each VIEWS as [name, icon] (name)}
      <button aria-expanded={name === view} onclick={() => show(name === view ? undefined : name)}>
        <Icon {icon} size={phone ? 15 : 18} />{entryWords.views[name]}
      </button>
    {/each}
  </nav>
  {#if view}
    <div class="view">
      {#await import('./SidePanel.svelte') then { default: SidePanel }}
        {#if view}<SidePanel {view} onclose={() => show(undefined)} />{/if}
      {/await}
    </div>
  {/if}
  <div class="rest" inert={phone && view !== undefined}>{@render children(view !== undefined)}</div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: 'rail view rest' 100% / auto auto minmax(0, 1fr);
    height: 100%;
  }

  .phone {
    grid-template: 'rail' auto 'rest' minmax(0, 1fr) / 100%;
  }

  nav {
    display: flex;
    grid-area: rail;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    width: 46px;
    padding: 9px 0 7px;
    color: var(--muted);
    font-size: 10px;
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-expanded='true'] {
    background: var(--lit);
    color: var(--accent);
  }

  .view {
    grid-area: view;
    width: clamp(216px, 16vw, 300px);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .rest {
    grid-area: rest;
  }

  .phone nav {
    flex-direction: row;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }

  .phone button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-size: 12px;
  }

  .phone .view {
    z-index: 4;
    grid-area: rest;
    width: auto;
    border: 0;
  }
</style>
