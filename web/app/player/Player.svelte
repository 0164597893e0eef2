<!-- The compact player: an embed, and a page that was saved to disk. It stores no draft, and shows none. -->
<script lang="ts">
  import { CircleX, Unlink } from 'lucide';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Arenas from '../layouts/Arenas.svelte';
  import type { Draft } from '../../state/document/draft.svelte.js';
  import { formatLink, type Link } from '../../base/link/link.js';
  import { Player, providePlayer } from '../../state/play/player.svelte.js';
  import { Refusal } from '../../base/project/refusal.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import { provideSession, Session } from '../../state/session.svelte.js';
  import Chrome from '../Chrome.svelte';
  import Timeline from '../../features/timeline/Timeline.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { maximised } from '../../ui/maximised.svelte.js';
  import TransportBar from '../layouts/TransportBar.svelte';
  import Split from '../../ui/Split.svelte';
  import { attendArrivals } from '../arrival.svelte.js';
  import { entryWords } from '../../base/link/words.js';
  import { packedSourceOf } from '../../state/sharing/view.js';
  import LastFight from '../layouts/LastFight.svelte';
  import PlayerHeader from './PlayerHeader.svelte';
  import PlayerPanels from './PlayerPanels.svelte';
  import { words } from './words.js';

  interface Props {
    link: Link;
    /** Where the whole sandbox is. */
    site: string;
    follow: (source: NonNullable<Link['source']>) => Promise<Draft>;
  }

  const { link, site, follow }: Props = $props();
  const session = provideSession(new Session());
  providePlayer(new Player(session));
  const narrow = new MediaQuery('max-width: 560px');

  async function open() {
    if (!link.source || link.source.kind === 'draft') throw new Refusal(words.noProject);
    const draft = await follow(link.source);
    draft.isPassing = true;
    session.open(draft, link);
  }

  /** Nothing is stored here, so a fight that is kept goes on to the sandbox. */
  async function openKept() {
    const { draft, options } = session;
    window.open(site + formatLink({ source: await packedSourceOf(draft), options }), '_blank', 'noopener');
  }

  attendArrivals(session, () => link);
  onMount(() => void trouble.guard(entryWords.linkNotOpened, open));
</script>

<!-- The wheel scrolls the page around the frame, until the player has been clicked. -->
<svelte:window onwheelcapture={(event) => document.hasFocus() || event.stopPropagation()} />

{#snippet arena()}<Arenas />{/snippet}
{#snippet panels()}<PlayerPanels withTimeline={narrow.current} />{/snippet}

<div class="player">
  <div>
    {#if !session.live}<PlayerHeader {link} {site} /><LastFight onkept={openKept} />{/if}
  </div>
  <main>
    {#if trouble.current}
      <Empty icon={Unlink} title={trouble.current.title} hint={trouble.current.text} />
    {:else if session.runner.load && !session.run}
      <Empty icon={CircleX} title={words.nothingToPlay} hint={words.nothingToPlayHint} />
    {:else if session.live}
      {#await import('../../features/play/PlayScreen.svelte') then { default: PlayScreen }}
        {#key session.live}<PlayScreen onkept={openKept} />{/key}
      {/await}
    {:else if narrow.current}
      <Split name="player-narrow" stacked initial={46} first={arena} second={panels} />
    {:else}
      <Split name="player" stacked initial={56}>
        {#snippet first()}<Split name="player-moment" initial={58} first={arena} second={panels} />{/snippet}
        {#snippet second()}<Timeline offersClip={false} />{/snippet}
      </Split>
    {/if}
  </main>
  {#if maximised.needsTransport}<TransportBar />{/if}
</div>
<Chrome />

<style>
  .player {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    height: 100dvh;
    border: 1px solid var(--line);
  }
</style>
