<script lang="ts">
  import { Scale, X } from 'lucide';
  import { onMount } from 'svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import { notices } from '../../ui/notices.svelte.js';
  import Tabs from '../../ui/Tabs.svelte';
  import { watch } from '../../ui/watch.svelte.js';
  import Banner from './parts/Banner.svelte';
  import CompareTab from './compare/CompareTab.svelte';
  import Controls from './Controls.svelte';
  import { entryWords } from './entry-words.js';
  import { labOf, provideLab, TABS } from './lab.svelte.js';
  import KnobDialog from './knobs/KnobDialog.svelte';
  import LeversTab from './levers/LeversTab.svelte';
  import MatchupsTab from './matchups/MatchupsTab.svelte';
  import RunsTab from './runs/RunsTab.svelte';
  import SolveTab from './solve/SolveTab.svelte';
  import SweepTab from './sweep/SweepTab.svelte';
  import { words } from './words.js';

  const { alone }: { alone: boolean } = $props();
  const session = useSession();
  const lab = provideLab(labOf(session));
  const job = $derived(lab.jobs[lab.tab]);
  const Tab = $derived(
    { runs: RunsTab, levers: LeversTab, sweep: SweepTab, solve: SolveTab, compare: CompareTab, matchups: MatchupsTab }[
      lab.tab
    ],
  );

  // The way back is no longer wanted, and would cover the buttons under it.
  onMount(() => {
    if (notices.current?.action?.label === words.back) notices.current = null;
  });
  lab.follow();
  watch(
    () => session.run,
    () => lab.follow(),
  );
  watch(
    () => lab.tab !== 'runs' && lab.recipe,
    (recipe) => recipe && (lab.tab === 'matchups' ? lab.muster(recipe) : lab.survey(recipe)),
  );
  $effect.pre(() => void (lab.isAlone = alone));
  // Where the view fills the screen, it makes way for a line that is asked for.
  const revealedBefore = session.selection.revealed;
  watch(
    () => session.selection.revealed,
    (revealed) => alone && revealed?.focus && revealed !== revealedBefore && lab.leave(words.inText),
  );
  // Nothing shows the playhead here, and its frames would only take time from the workers.
  $effect(() => {
    if (session.playhead.playing) session.playhead.playing = false;
  });
  onMount(() => () => void lab.rest());
</script>

<section class="panel" aria-label={entryWords.title}>
  <header>
    <h2 class="unseen">{entryWords.title}</h2>
    <Tabs label={entryWords.title} ids={TABS} current={lab.tab} onchoose={(id) => (lab.tab = id)}>
      {#snippet tab(id)}{words.tabs[id]}{/snippet}
    </Tabs>
    <Controls />
    <MaximiseButton />
    <IconButton icon={X} label={words.close} onclick={() => (session.balancing = false)} />
    {#if job.status === 'running'}<progress aria-label={words.job.progress} value={job.progress}></progress>{/if}
  </header>
  {#if lab.recipe}
    <div class="scroll" role="tabpanel" aria-label={words.tabs[lab.tab]}>
      {#if session.runner.stale && !session.runner.busy}<Banner text={words.broken} />{/if}
      {#if job.status === 'failed'}<Banner text={job.failure} />{/if}
      <Tab />
    </div>
  {:else}
    <Empty icon={Scale} {...words.noRun} />
  {/if}
</section>
{#if lab.choices.isBrowsing}<KnobDialog />{/if}

<style>
  section {
    --data: light-dark(#5a8fe6, #6c9ff0);
    --data-other: light-dark(#e8862e, #e8944a);
  }

  section > header {
    position: relative;
    flex-wrap: wrap;
    gap: 0 4px;
    height: auto;
    min-height: var(--head);
  }

  header > :global([role='tablist']) {
    min-height: calc(var(--head) - 1px);
  }

  .scroll {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 10px;
    padding: 10px;
    background: var(--canvas);
  }

  progress {
    position: absolute;
    z-index: 1;
    inset: auto 0 -3px;
    width: 100%;
    height: 3px;
    border: 0;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>
