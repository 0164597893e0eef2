<script lang="ts">
  import type { Place } from '#engine';
  import { isBuiltInFile } from '../../engine/protocol.js';
  import { useSession } from '../session.svelte.js';
  import { t } from '../../base/text/index.js';

  const { place }: { place: Place | null } = $props();
  const session = useSession();
</script>

{#if place && (isBuiltInFile(place.file) || session.draft.has(place.file))}
  {const file = $derived(place.file.slice(place.file.lastIndexOf('/') + 1))}
  {const label = $derived(t.place(file, place.line))}
  <button
    class="link muted"
    aria-label={label}
    data-tip={`${t.showInText}\n${label}`}
    onclick={() => session.reveal(place, true)}
  >
    <span class="clip">{file}</span>:{place.line}
  </button>
{/if}

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    min-height: 24px;
    font-size: 11px;
    white-space: nowrap;
  }

  span {
    max-width: 17cqw;
  }
</style>
