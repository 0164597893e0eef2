<script lang="ts">
  import Empty from '../../ui/Empty.svelte';
  import { entryWords } from './entry-words.js';

  /** `alone` where it fills the screen, and the text is not beside it. */
  const { alone = false }: { alone?: boolean } = $props();
</script>

{#await import('./Balance.svelte')}
  <div class="panel"></div>
{:then { default: Balance }}
  <Balance {alone} />
{:catch}
  <div class="panel"><Empty hint={entryWords.unavailable} /></div>
{/await}
