<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';

  const session = useSession();
</script>

{#each session.game ? [session.game] : [] as choice (choice)}
  {#await import('../../features/attach/GameBar.svelte') then { default: GameBar }}<GameBar {choice} />{/await}
{/each}
