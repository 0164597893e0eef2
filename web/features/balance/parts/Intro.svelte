<!-- What a tab says until it has been asked something. -->
<script lang="ts">
  import type { IconNode } from 'lucide';
  import Empty from '../../../ui/Empty.svelte';

  const { icon, title, hint }: { icon: IconNode; title: string; hint: string } = $props();
</script>

<div><Empty {icon} {title} {hint} /></div>

<style>
  div {
    flex-basis: 100%;
    padding-top: 15vh;
  }
</style>
