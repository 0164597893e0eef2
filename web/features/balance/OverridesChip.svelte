<!-- Says that the run on show has numbers other than the text's. -->
<script lang="ts">
  import { X } from 'lucide';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { balance, entryWords } from './entry.svelte.js';
  import { formatValue, parseOverrides } from '../../base/link/overrides.js';

  const session = useSession();
  const text = $derived(
    parseOverrides(session.options.set)
      .map((each) => `${each.name} = ${formatValue(each)}`)
      .join(', '),
  );
</script>

{#if text && !balance.open}
  <button
    class="button"
    data-tip={`${text}\n${entryWords.overridden}`}
    onclick={() => session.rerun({ set: undefined })}
  >
    <span class="clip">{text}</span><Icon icon={X} size={13} />
  </button>
{/if}

<style>
  button {
    order: -1;
    max-width: min(260px, 40vw);
    border: 1px solid var(--accent);
    background: var(--lit);
  }
</style>
