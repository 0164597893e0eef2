<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';

  const { onkept }: { onkept?: () => void } = $props();
  const { played } = useSession();
</script>

{#if played.fight}
  {#await import('../../features/play/PlayedBar.svelte') then { default: PlayedBar }}
    <PlayedBar fight={played.fight} {onkept} />
  {/await}
{/if}
