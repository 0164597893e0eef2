<script lang="ts">
  import type { TraceEvent } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { eventStyle } from './event-style.js';

  /** A `whole` line wraps; any other is cut short, and tells the rest in its tip. That has exact numbers. */
  const { run, event, whole = false }: { run: RunView; event: TraceEvent; whole?: boolean } = $props();
  const session = useSession();
  const { selection } = session;
</script>

<button
  class={['row', { lit: !whole && selection.lit === event.subject && selection.eventId === null }]}
  aria-current={!whole && selection.eventId === event.id}
  data-tip={whole && !event.message.brief ? undefined : event.message.text}
  onclick={() => session.selectEvent(run, event)}
>
  <time class="muted number">{run.seconds(event.tick).toFixed(2)}</time>
  <Icon {...eventStyle(session, event)} size={13} />
  <span class={['grow', { clip: !whole }]}>{event.message.brief ?? event.message.text}</span>
</button>

<style>
  button {
    gap: 8px;
    min-width: 0;
    padding-left: 6px;
  }

  time {
    flex: none;
    min-width: 34px;
    font-size: 11px;
  }
</style>
