<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import LazyBalance from '../features/balance/LazyBalance.svelte';
  import { hasLessonFile } from '../base/lesson/carried.js';
  import Welcome from '../features/learn/Welcome.svelte';
  import { Player, providePlayer } from '../state/play/player.svelte.js';
  import { followAddress } from './address.svelte.js';
  import { provideSession, Session } from '../state/session.svelte.js';
  import Sharing from './Sharing.svelte';
  import Chrome from './Chrome.svelte';
  import AttachedGame from './layouts/AttachedGame.svelte';
  import DeskLayout from './layouts/DeskLayout.svelte';
  import LastFight from './layouts/LastFight.svelte';
  import PhoneLayout from './layouts/PhoneLayout.svelte';
  import TransportBar from './layouts/TransportBar.svelte';
  import { maximised } from '../ui/maximised.svelte.js';
  import Toolbar from './toolbar/Toolbar.svelte';
  import SaveTrouble from '../features/drafts/SaveTrouble.svelte';

  const DIALOGS = {
    gallery: () => import('../features/gallery/Gallery.svelte'),
    drafts: () => import('../features/drafts/DraftsDialog.svelte'),
    shortcuts: () => import('./shortcuts/ShortcutsSheet.svelte'),
    reference: () => import('../features/reference/Reference.svelte'),
    clip: () => import('../features/clip/ClipDialog.svelte'),
  };

  const session = provideSession(new Session());
  providePlayer(new Player(session));
  const phone = new MediaQuery('(max-width: 860px), (max-width: 1000px) and (max-height: 500px)');

  followAddress(session);
</script>

<div class="app">
  <div>
    {#if !session.live}<Toolbar phone={phone.current} />{/if}
    <SaveTrouble />
    <AttachedGame />
    {#if !session.live && !session.game}<Welcome /><LastFight />{/if}
  </div>
  <div class="panels" inert={!session.isOpen}>
    {#if session.live}
      {#await import('./layouts/PlayLayout.svelte') then { default: Layout }}<Layout />{/await}
    {:else if phone.current && session.balancing}
      <main><LazyBalance alone /></main>
    {:else if session.draft.lesson || hasLessonFile(session.draft.files)}
      {#await import('./layouts/LessonLayout.svelte') then { default: Layout }}<Layout phone={phone.current} />{/await}
    {:else if phone.current}<PhoneLayout />{:else}<DeskLayout />{/if}
    {#if maximised.needsTransport && !phone.current}<TransportBar />{/if}
  </div>
</div>

{#if session.dialog}
  {#await DIALOGS[session.dialog]() then { default: Dialog }}<Dialog onclose={() => (session.dialog = null)} />{/await}
{/if}

<Sharing />
<Chrome />

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    height: 100dvh;
  }

  .panels {
    display: contents;
  }
</style>
