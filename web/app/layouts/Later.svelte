<!-- A panel that is no part of the first picture, and is fetched after it. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { firstPicture } from '../../base/first-picture.js';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
  const loading = firstPicture.then(() => load());
</script>

{#await loading then { default: Panel }}<Panel />{/await}
