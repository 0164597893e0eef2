<script lang="ts">
  import { GraduationCap } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { entryWords } from './entry-words.js';
  import { learning } from './learning.svelte.js';
</script>

<button class="button outlined" aria-haspopup="dialog" onclick={() => (learning.choosing = true)}>
  <Icon icon={GraduationCap} size={15} color="var(--accent)" /><span class="wide-only">{entryWords.learn}</span>
</button>
