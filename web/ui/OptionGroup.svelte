<!-- Names in a `select`, under a heading that shows only if there are any. -->
<script lang="ts">
  const { label, names }: { label: string; names: readonly string[] } = $props();
</script>

{#if names.length > 0}
  <optgroup {label}>
    {#each names as name (name)}<option value={name}>{name}</option>{/each}
  </optgroup>
{/if}
