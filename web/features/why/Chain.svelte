<!-- Causes, from the nearest back to a command, a rotation or a spawn. -->
<script lang="ts">
  import type { TraceEvent } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import EventLine from '../../state/views/EventLine.svelte';
  import { t } from '../../base/text/index.js';
  import PlaceLink from '../../state/views/PlaceLink.svelte';

  /** A longer chain shows this many links from each of its ends. */
  const END_LENGTH = 40;

  const { run, events }: { run: RunView; events: readonly TraceEvent[] } = $props();

  const skipped = $derived(Math.max(0, events.length - 2 * END_LENGTH));
</script>

{#if events.length > 0}
  <h4 class="caption">{t.why.chain}</h4>
  <ol aria-label={t.why.chain}>
    {#each events.toSpliced(END_LENGTH, skipped) as event, index (event.id)}
      {#if skipped > 0 && index === END_LENGTH}<li class="note muted">{t.checks.more(skipped)}</li>{/if}
      <li class="linked"><EventLine {run} {event} whole /><PlaceLink place={event.place} /></li>
    {/each}
  </ol>
{/if}
