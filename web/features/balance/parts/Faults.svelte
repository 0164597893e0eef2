<!-- The first run error among some batches, and the way to it. -->
<script lang="ts">
  import PlaceLink from '../../../state/views/PlaceLink.svelte';
  import Banner from './Banner.svelte';
  import { useLab } from '../lab.svelte.js';
  import { count } from '../measures/measures.js';
  import type { Point, Question } from '../work/work.js';
  import { words } from '../words.js';

  const { question, points }: { question: Question; points: readonly Point[] } = $props();
  const lab = useLab();
  const first = $derived(points.find(({ summary }) => summary.faultyRuns > 0));
  const runs = $derived(points.reduce((sum, { summary }) => sum + summary.faultyRuns, 0));
</script>

{#if first}
  {const error = $derived(first.summary.diagnostics[0])}
  <Banner text={`${words.job.faulty(count(runs))} ${error?.message.text ?? ''}`}>
    <PlaceLink place={error?.place ?? null} />
    <button
      class="button outlined"
      onclick={() => lab.openRun(question, first.summary.faultySeed, first.overrides, first.summary.scenario)}
    >
      {words.job.openFaulty}
    </button>
  </Banner>
{/if}
