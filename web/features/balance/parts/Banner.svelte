<script lang="ts">
  import { TriangleAlert } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div role="status">
  <Icon icon={TriangleAlert} color="var(--warn)" />
  <p class="grow">{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 7px 14px;
    border: 1px solid color-mix(in srgb, var(--warn) 50%, transparent);
    border-radius: 10px;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
</style>
