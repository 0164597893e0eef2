<!-- The runs behind one point of a sweep or a search. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import Banner from '../parts/Banner.svelte';
  import { useLab } from '../lab.svelte.js';
  import { percent, undecidedIn } from './measures.js';
  import Spread from './Spread.svelte';
  import type { Point, Question } from '../work/work.js';
  import { words } from '../words.js';

  const { question, point, measure }: { question: Question; point: Point; measure: MeasureSummary } = $props();
  const lab = useLab();
  const title = $derived(point.overrides.map(({ name, value }) => lab.setting(name, value)).join(', '));
  const undecided = $derived(measure.kind === 'timeToKill' ? undecidedIn(point.summary) : 0);
</script>

{#if undecided > 0}<Banner text={words.outcome.undecided(percent(undecided))} />{/if}
<Spread {title} {question} {...point} {measure} />
