<!-- The arena; or for a run with a network, that of the server beside the client's. -->
<script lang="ts">
  import Arena from '../../features/arena/Arena.svelte';
  import { useSession } from '../../state/session.svelte.js';

  const session = useSession();
  const hasNetwork = $derived(Boolean(session.run?.data.network));
</script>

{#snippet server()}<Arena />{/snippet}

{#if hasNetwork}
  {#await import('../../features/network/NetworkLab.svelte') then { default: NetworkLab }}<NetworkLab
      {server}
    />{/await}
{:else}
  {@render server()}
{/if}
