<script lang="ts">
  import { Scale } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { entryWords } from './entry-words.js';
  import { useSession } from '../../state/session.svelte.js';

  const session = useSession();
</script>

<button
  class="button"
  aria-pressed={session.balancing}
  data-tip={entryWords.hint}
  onclick={() => (session.balancing = !session.balancing)}
>
  <Icon icon={Scale} size={15} color="var(--accent)" /><span class="wide-only">{entryWords.title}</span>
</button>

<style>
  [aria-pressed='true'] {
    background: var(--lit);
  }
</style>
