<!-- The runs behind one point of a sweep or a search. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import { describeOverrides } from '../../../base/link/overrides.js';
  import Banner from '../parts/Banner.svelte';
  import { percent, undecidedIn } from './measures.js';
  import Spread from './Spread.svelte';
  import type { Point, Question } from '../work/work.js';
  import { words } from '../words.js';

  const { question, point, measure }: { question: Question; point: Point; measure: MeasureSummary } = $props();
  const undecided = $derived(measure.kind === 'timeToKill' ? undecidedIn(point.summary) : 0);
</script>

{#if undecided > 0}<Banner text={words.outcome.undecided(percent(undecided))} />{/if}
<Spread
  title={describeOverrides(point.overrides)}
  {question}
  summary={point.summary}
  overrides={point.overrides}
  {measure}
/>
