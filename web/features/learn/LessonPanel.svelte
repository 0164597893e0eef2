<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import AttemptPanel from './AttemptPanel.svelte';
  import AuthorPanel from './AuthorPanel.svelte';
  import { withPresentWords } from './course.js';
  import { readLesson } from '../../base/lesson/format.js';

  const session = useSession();
  const carried = $derived(session.draft.lesson && withPresentWords(session.draft.lesson));
  const lesson = $derived(carried && readLesson(carried.files));
</script>

{#key session.draft}
  {#if !carried || !lesson}
    <AuthorPanel />
  {:else if 'fault' in lesson}
    <Empty hint={lesson.fault} />
  {:else}
    <AttemptPanel {carried} {lesson} />
  {/if}
{/key}
