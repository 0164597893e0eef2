<!-- A virtual list: only the lines in view are fetched and drawn. It follows the playhead. -->
<script lang="ts">
  import type { EventIndex } from '#engine';
  import { Query } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import { clamp } from '../../base/math.js';
  import { lowerBound } from '../../base/search.js';
  import { watch } from '../../ui/watch.svelte.js';
  import EventLine from '../../state/views/EventLine.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const LINE_HEIGHT = { single: 24, double: 40 };
  /** Browsers cap an element's height, so a longer list scrolls faster instead. */
  const MOST_HEIGHT = 6_000_000;
  const SPARE_LINES = 2;

  const { run, index }: { run: RunView; index: EventIndex } = $props();
  const session = useSession();
  const { selection } = session;

  let scroller: HTMLElement;
  let scrollTop = $state(0);
  let width = $state(0);
  let height = $state(0);

  /** A list that is narrow and tall, as on a phone, gives each event two lines. */
  const double = $derived(width < 480 && height > 400);
  const lineHeight = $derived(LINE_HEIGHT[double ? 'double' : 'single']);
  const fullHeight = $derived(index.ids.length * lineHeight);
  const listHeight = $derived(Math.min(fullHeight, MOST_HEIGHT));
  const gearing = $derived(fullHeight > listHeight ? (fullHeight - height) / (listHeight - height) : 1);
  const top = $derived(scrollTop * gearing);
  const first = $derived(Math.max(0, Math.floor(top / lineHeight) - SPARE_LINES));
  const count = $derived(Math.ceil(height / lineHeight) + 2 * SPARE_LINES);
  /** How many of the listed events have happened by the playhead. */
  const past = $derived(lowerBound(index.ticks, session.readingTick + 1));

  const lines = new Query('events', () => [run, [...index.ids.subarray(first, first + count)]]);
  const shown = $derived(lines.value ?? []);
  const firstShown = $derived(lowerBound(index.ids, shown[0]?.id ?? 0));
  /** After a jump the old lines stay in view until the new ones come, or the list would blink. */
  const firstPlace = $derived(clamp(firstShown, first - SPARE_LINES, first + SPARE_LINES));

  function bringIntoView(line: number) {
    const y = line * lineHeight;
    const margin = selection.eventId === index.ids[line] ? 0 : Math.min(lineHeight, height / 4);
    if (height === 0 || (y >= top && y + lineHeight + margin <= top + height)) return;
    const wanted = Math.max(0, Math.min(y + lineHeight + margin - height, fullHeight - height));
    scroller.scrollTop = scrollTop = wanted / gearing;
  }

  const anchor = $derived.by(() => {
    const selected = lowerBound(index.ids, selection.eventId ?? -1);
    const isHere = index.ids[selected] === selection.eventId && index.ticks[selected] === session.readingTick;
    return isHere ? selected : Math.max(0, past - 1);
  });

  watch(
    () => [anchor, height, lineHeight] as const,
    ([line]) => bringIntoView(line),
  );
</script>

<Unanswered query={lines} />
<div
  class="scroll"
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <div class={['list', { double }]} style:height="{listHeight}px" style:--line-height="{lineHeight}px">
    <ol style:translate="0 {firstPlace * lineHeight - top + scrollTop}px">
      <!-- A line that leaves the view gives its elements to one that enters. -->
      {#each shown as event, offset ((firstShown + offset) % shown.length)}
        <li
          aria-setsize={index.ids.length}
          aria-posinset={firstShown + offset + 1}
          class={{ ahead: firstShown + offset >= past, next: firstShown + offset === past }}
        >
          <EventLine run={lines.answer?.run ?? run} {event} />
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .scroll {
    overflow-anchor: none;
  }

  .list {
    contain: strict;
  }

  li {
    display: flex;
    height: var(--line-height);
    white-space: nowrap;
  }

  .double :global(.clip) {
    max-height: 2lh;
    line-height: 1.3;
    white-space: normal;
  }

  /* The end of a line tells what did it, or why it failed, so a long one wraps, tightly. */
  .list:not(.double) :global(.clip) {
    max-height: var(--line-height);
    font-size: 11.5px;
    line-height: 12px;
    white-space: normal;
  }

  .ahead {
    color: var(--muted);
  }

  .next {
    box-shadow: 0 -1px var(--accent);
  }
</style>
