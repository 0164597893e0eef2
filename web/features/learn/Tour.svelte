<!-- A card that walks round the panels. It is not modal: the page goes on working under it. -->
<script lang="ts">
  import { X } from 'lucide';
  import { tick } from 'svelte';
  import { useSession } from '../../state/session.svelte.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { clamp } from '../../base/math.js';
  import { COURSE_START, entryWords } from './entry-words.js';
  import { learning, lessonLink } from './learning.svelte.js';
  import { findPanel, spotlight, turnTo } from './panels.js';
  import { words } from './words.js';

  const STOPS = ['arena', 'editor', 'timeline', 'watcher', 'why'] as const;
  const MARGIN = 12;
  /** Leaves a phone's tabs in view. */
  const FOOT = 64;

  const session = useSession();
  let index = $state(0);
  let card: HTMLElement;
  const stop = $derived(STOPS[index] ?? STOPS[0]);
  const isLast = $derived(index === STOPS.length - 1);
  const end = () => (learning.touring = false);

  /** Beside the panel, or failing that at whichever end of the window the panel leaves freer. */
  function place() {
    const box = findPanel(stop)?.getBoundingClientRect() ?? new DOMRect();
    const { offsetWidth: width, offsetHeight: height } = card;
    const lowest = innerHeight - height - FOOT;
    const beside = [box.left - width - MARGIN, box.right + MARGIN].find((x) => x > 0 && x + width < innerWidth);
    const stacked = box.top > innerHeight / 3 ? box.top - height - MARGIN : box.bottom + MARGIN;
    const top = clamp(beside === undefined ? stacked : box.top + 3 * MARGIN, MARGIN, lowest);
    card.style.translate = `${Math.round(beside ?? (innerWidth - width) / 2)}px ${Math.round(top)}px`;
  }

  $effect(() => {
    turnTo(session, stop);
    const lit = tick().then(() => {
      place();
      return spotlight(findPanel(stop));
    });
    return () => void lit.then((unlight) => unlight());
  });

  $effect(() => {
    const opener = document.activeElement;
    card.querySelector<HTMLElement>('.primary')?.focus();
    return () => {
      turnTo(session, 'arena');
      if (opener instanceof HTMLElement) opener.focus();
    };
  });
</script>

<svelte:window onresize={place} onkeydown={({ key }) => key === 'Escape' && end()} />

<div class="floating" role="dialog" aria-label={words.tour.title} bind:this={card}>
  <div class="close"><IconButton icon={X} label={words.tour.skip} onclick={end} /></div>
  <div aria-live="polite">
    <h2>{words.tour[stop].title}</h2>
    <p>{words.tour[stop].text}</p>
  </div>
  <footer>
    <span class="muted grow">{index + 1} / {STOPS.length}</span>
    {#if isLast}
      <a class="button outlined" href={lessonLink(COURSE_START)} onclick={end}>{entryWords.startCourse}</a>
    {:else if index > 0}
      <button class="button" onclick={() => index--}>{words.tour.back}</button>
    {/if}
    <button class="button primary" onclick={() => (isLast ? end() : index++)}>
      {isLast ? words.tour.done : words.tour.next}
    </button>
  </footer>
</div>

<style>
  .floating {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 15;
    width: min(300px, 100vw - 24px);
    padding: 12px 14px;
    border-color: var(--accent);
  }

  .close {
    float: right;
    margin: -4px -6px 0 0;
  }

  h2 {
    margin-bottom: 4px;
    font-size: 14.5px;
    font-weight: 650;
  }

  p {
    font-size: 13px;
    line-height: 1.5;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 12px;
  }
</style>
