<!-- Stands in for an answer that the engine could not give. -->
<script lang="ts">
  import { TriangleAlert } from 'lucide';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';

  const { query }: { query: { readonly failure: string; ask(): void } } = $props();
</script>

{#if query.failure}
  <p role="alert">
    <Icon icon={TriangleAlert} color="var(--bad)" /><span class="grow">{query.failure}</span>
    <button class="button outlined" onclick={() => query.ask()}>{t.status.askAgain}</button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 10px 12px;
    overflow-wrap: anywhere;
  }

  span {
    min-width: 140px;
  }
</style>
