<!-- What there is to know of the game: how to attach one, its answer to an edit, and why the picture may be wrong. -->
<script lang="ts">
  import { t } from '../../base/text/index.js';
  import { useSession } from '../../state/session.svelte.js';
  import type { Game } from './game.svelte.js';
  import { words } from './words.js';

  const MOST_NOTES = 50;

  const { game, onretry }: { game: Game; onretry: () => void } = $props();
  const session = useSession();
  const { run } = $derived(session);
  const { reply } = $derived(game.edits);
  const { status } = $derived(game);
</script>

<div role="status">
  {#if game.failure}
    <p class="bad">{game.failure} <button class="button outlined" onclick={onretry}>{words.retry}</button></p>
  {:else if game.socket && !status?.parts.length}
    <p class="muted">{words.howTo(location.origin)}</p>
  {/if}
  {#if status && status.differsAt !== null && run}<p class="warn">
      {words.drifted(t.seconds(run.seconds(status.differsAt)))}
    </p>{/if}
  {#if status?.isFull}<p class="warn">{words.full}</p>{/if}
  {#if status?.isTrimmed && !game.socket}<p class="muted">{words.trimmed}</p>{/if}
  {#if reply && (!reply.taken || reply.notes.length > 0)}
    <p class={reply.taken ? 'warn' : 'bad'}>
      {reply.taken ? words.takenWithLosses : words.refused}
      <button class="button outlined" onclick={() => (game.edits.reply = null)}>{words.dismiss}</button>
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul tabindex="0">
      {#each reply.notes.slice(0, MOST_NOTES) as note, index (index)}<li>{note}</li>{/each}
      {#if reply.notes.length > MOST_NOTES}<li>{words.more(reply.notes.length - MOST_NOTES)}</li>{/if}
    </ul>
  {/if}
</div>

<style>
  div {
    padding-left: 24px;
    overflow-wrap: anywhere;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-block: 2px;
  }

  ul {
    max-height: 4.5lh;
    margin: 0;
    padding-left: 18px;
    overflow-y: auto;
    list-style: disc;
  }
</style>
