<!-- Offers the tour once, in a strip that covers nothing, and never to someone who came by a link. -->
<script lang="ts">
  import { X } from 'lucide';
  import { parseLink } from '../../base/link/link.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { recall, remember } from '../../base/storage/settings.js';
  import { COURSE_START, entryWords } from './entry-words.js';
  import { learning, lessonLink } from './learning.svelte.js';

  const KEY = 'welcomed';

  let offered = $state(recall(KEY) === null && parseLink(location.hash).source === null);
  const withdraw = () => (offered = false);

  $effect(() => {
    if (offered) remember(KEY, '1');
  });

  function tour() {
    withdraw();
    learning.touring = true;
  }
</script>

<svelte:window onhashchange={withdraw} />

{#if offered}
  <aside aria-label={entryWords.welcome}>
    <p>{entryWords.newHere}</p>
    <button class="button primary" onclick={tour}>{entryWords.takeTour}</button>
    <a class="button outlined" href={lessonLink(COURSE_START)}>{entryWords.startCourse}</a>
    <IconButton icon={X} label={entryWords.noThanks} onclick={withdraw} />
  </aside>
{/if}
{#if learning.touring}
  {#await import('./Tour.svelte') then { default: Tour }}<Tour />{/await}
{/if}
{#if learning.choosing}
  {#await import('./CourseDialog.svelte') then { default: CourseDialog }}<CourseDialog />{/await}
{/if}

<style>
  aside {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--lit);
  }

  @media (max-width: 600px) {
    p {
      display: none;
    }
  }
</style>
