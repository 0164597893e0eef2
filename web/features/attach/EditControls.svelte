<!-- Whether the text is what the game runs, and the ways to make it so. -->
<script lang="ts">
  import { keyOf } from '../../base/keys.js';
  import { useSession } from '../../state/session.svelte.js';
  import type { Game } from './game.svelte.js';
  import { words } from './words.js';

  /** A number that is typed at one go is sent once. */
  const TYPING_PAUSE_MS = 800;

  const { game }: { game: Game } = $props();
  const session = useSession();
  const edits = $derived(game.edits);
  const load = $derived(session.runner.load?.recipe === session.recipe ? session.runner.load : null);
  const canSend = $derived(game.socket?.isOpen === true && edits.differ && load?.info.ok !== false);

  // Only what is edited from now on goes by itself, and not what a draft had when it was opened.
  let offered = session.draft.files;
  $effect(() => {
    const { files } = session.draft;
    if (!edits.asTyped || !canSend || !load || files === offered) return;
    const timer = setTimeout(send, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function send() {
    offered = session.draft.files;
    void game.send();
  }

  function onkeydown(event: KeyboardEvent) {
    if (keyOf(event) !== 'Ctrl S' || !game.socket) return;
    event.preventDefault();
    if (canSend) send();
  }
</script>

<svelte:window {onkeydown} />

{#if edits.differ}
  <span class="muted">{game.socket ? words.differs : words.differsFromRecording}</span>
  <button class="button" data-tip={words.revertHint} onclick={() => edits.takeGames()}>{words.revert}</button>
{/if}
{#if game.socket}
  <label data-tip={words.asTypedHint}><input type="checkbox" bind:checked={edits.asTyped} />{words.asTyped}</label>
  <button class="button primary" disabled={!canSend} data-tip={`${words.sendHint}\nCtrl S`} onclick={send}>
    {words.send}
  </button>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }

  input {
    margin: 0;
    accent-color: var(--accent);
  }
</style>
