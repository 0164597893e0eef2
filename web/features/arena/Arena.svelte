<script lang="ts">
  import { firstPicture } from '../../base/first-picture.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import Field from './Field.svelte';
  import NoRun from './NoRun.svelte';
  import PlayButton from '../../state/play/PlayButton.svelte';
  import RunStatus from './RunStatus.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const session = useSession();
  const hotbar = firstPicture.then(() => import('./Hotbar.svelte'));
</script>

<section class="panel" aria-label={t.arena.title}>
  {#if session.run && session.frame.answer}
    {#key session.draft}<Field answer={session.frame.answer} />{/key}
    {#if !session.isMirroring}
      {#await hotbar then { default: Hotbar }}<Hotbar />{/await}
      <PlayButton />
    {/if}
  {:else if !session.run}
    <NoRun />
  {:else}
    <Unanswered query={session.frame} />
  {/if}
  <RunStatus />
  <span><MaximiseButton needsTransport first class="outlined" /></span>
</section>

<style>
  .panel {
    background: var(--canvas);
  }

  span {
    position: absolute;
    top: 6px;
    right: 6px;
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
