<!-- The sandbox beside a lesson: read on the left, type in the middle, watch on the right. -->
<script lang="ts">
  import Problems from '../../features/checks/Problems.svelte';
  import EditorPanel from './EditorPanel.svelte';
  import Log from '../../features/log/Log.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Inspector from './Inspector.svelte';
  import PhoneLayout from './PhoneLayout.svelte';
  import RunPanels from './RunPanels.svelte';
  import { t } from '../../base/text/index.js';
  import Split from '../../ui/Split.svelte';
  import LessonPanel from '../../features/learn/LessonPanel.svelte';
  import { MediaQuery } from 'svelte/reactivity';

  const { phone }: { phone: boolean } = $props();
  const session = useSession();
  const sideways = new MediaQuery('(max-height: 500px) and (min-width: 560px)');
</script>

{#snippet lesson()}<LessonPanel />{/snippet}

{#snippet editor()}
  <div class="cell">
    <EditorPanel />
    {#if session.runner.problems.length > 0}
      <section class="scroll" aria-label={t.checks.problems}><Problems /></section>
    {/if}
  </div>
{/snippet}

{#snippet text()}
  <Split name="lesson-text" stacked initial={78} first={editor}>
    {#snippet second()}<Log />{/snippet}
  </Split>
{/snippet}

{#snippet run()}
  <RunPanels
    prefix="lesson-"
    shares={{ run: 33, moment: 52, history: 74, answering: 54, networkRun: 42, networkMoment: 100 }}
  >
    {#snippet answers()}<Inspector />{/snippet}
  </RunPanels>
{/snippet}

{#if phone}
  <Split
    name={sideways.current ? 'sideways-lesson' : 'phone-lesson'}
    stacked={!sideways.current}
    initial={sideways.current ? 42 : 46}
    first={lesson}
  >
    {#snippet second()}<div class="cell"><PhoneLayout /></div>{/snippet}
  </Split>
{:else}
  <main>
    <Split name="lesson" initial={28} first={lesson}>
      {#snippet second()}<Split name="lesson-page" initial={39} first={text} second={run} />{/snippet}
    </Split>
  </main>
{/if}

<style>
  .cell {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    height: 100%;
  }

  section {
    max-height: 130px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
</style>
