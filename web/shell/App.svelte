<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { balance } from '../balance/entry.svelte.js';
  import LazyBalance from '../balance/LazyBalance.svelte';
  import { hasLessonFile } from '../learn/carried.js';
  import Welcome from '../learn/Welcome.svelte';
  import { Player, providePlayer } from '../play/player.svelte.js';
  import { followAddress } from '../session/address.svelte.js';
  import { provideSession, Session } from '../session/session.svelte.js';
  import Sharing from '../share/Sharing.svelte';
  import Chrome from './Chrome.svelte';
  import DeskLayout from './DeskLayout.svelte';
  import PhoneLayout from './PhoneLayout.svelte';
  import Toolbar from './Toolbar.svelte';

  const DIALOGS = {
    gallery: () => import('../gallery/Gallery.svelte'),
    drafts: () => import('../drafts/DraftsDialog.svelte'),
    shortcuts: () => import('./ShortcutsSheet.svelte'),
    reference: () => import('../reference/Reference.svelte'),
  };

  const session = provideSession(new Session());
  providePlayer(new Player(session));
  const phone = new MediaQuery('max-width: 860px');

  followAddress(session);
</script>

<div class="app">
  <div><Toolbar phone={phone.current} /><Welcome /></div>
  {#if phone.current && balance.open}
    <main><LazyBalance /></main>
  {:else if session.draft.lesson || hasLessonFile(session.draft.files)}
    {#await import('../learn/LessonLayout.svelte') then { default: Layout }}<Layout phone={phone.current} />{/await}
  {:else if phone.current}<PhoneLayout />{:else}<DeskLayout />{/if}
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
</style>
