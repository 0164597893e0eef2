<script lang="ts">
  import type { VariableState } from '#engine';

  const { variables }: { variables: readonly VariableState[] } = $props();
</script>

{#if variables.length > 0}
  <p>
    {#each variables as { name, value, brief } (name)}<code class="clip" data-tip={brief === value ? undefined : value}>
        <span>${name}</span>
        {brief}
      </code>{/each}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    padding: 0 10px 2px 29px;
  }

  code {
    font-size: 10.5px;
  }

  span {
    color: var(--code-variable);
  }
</style>
