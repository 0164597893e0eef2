<!-- The engine's help, in which backticks mark code. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}
  {#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}
{/each}

<style>
  code {
    color: var(--ink);
  }
</style>
