<script lang="ts">
  import Empty from '../../ui/Empty.svelte';
  import { entryWords } from './entry-words.js';
</script>

{#await import('./Balance.svelte')}
  <div class="panel"></div>
{:then { default: Balance }}
  <Balance />
{:catch}
  <div class="panel"><Empty hint={entryWords.unavailable} /></div>
{/await}
