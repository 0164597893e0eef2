<!-- The course's dialogs, and a strip that offers the tour once, though never to someone who came by a link. -->
<script lang="ts" module>
  import { parseLink } from '../../base/link/link.js';
  import { learning, lessonLink } from './learning.svelte.js';

  // Once for the page, as the strip is made anew after each fight that is played.
  learning.lookingUp = parseLink(location.hash).dictionary;
</script>

<script lang="ts">
  import { X } from 'lucide';
  import IconButton from '../../ui/IconButton.svelte';
  import { recall, remember } from '../../base/storage/settings.js';
  import { COURSE_START, entryWords } from './entry-words.js';

  const KEY = 'welcomed';

  const arrival = parseLink(location.hash);
  let offered = $state(recall(KEY) === null && arrival.source === null && arrival.dictionary === undefined);
  const withdraw = () => (offered = false);

  $effect(() => {
    if (offered) remember(KEY, '1');
  });

  function onhashchange({ newURL }: HashChangeEvent) {
    withdraw();
    learning.lookingUp = parseLink(new URL(newURL).hash).dictionary;
  }

  function tour() {
    withdraw();
    learning.touring = true;
  }
</script>

<svelte:window {onhashchange} />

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
{#if learning.lookingUp !== undefined}
  {#await import('./DictionaryDialog.svelte') then { default: Dictionary }}<Dictionary />{/await}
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
