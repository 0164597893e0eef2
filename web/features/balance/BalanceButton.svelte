<script lang="ts">
  import { Scale } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { balance, entryWords } from './entry.svelte.js';
</script>

<button
  class="button"
  aria-pressed={balance.open}
  data-tip={entryWords.hint}
  onclick={() => (balance.open = !balance.open)}
>
  <Icon icon={Scale} size={15} /><span class="wide-only">{entryWords.title}</span>
</button>

<style>
  [aria-pressed='true'] {
    background: var(--lit);
  }
</style>
