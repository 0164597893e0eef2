<!-- How one measure falls over a batch's runs, and the way into any of them. -->
<script lang="ts">
  import { Play } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { BatchSummary, MeasureSummary, Statistics } from '#engine';
  import Empty from '../../../ui/Empty.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Card from '../parts/Card.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import { useLab } from '../lab.svelte.js';
  import { extremesOf, formatterOf, isYesOrNo, measureIn } from './measures.js';
  import type { Overrides } from '../../../base/link/overrides.js';
  import type { Question } from '../work/work.js';
  import { words } from '../words.js';
  import YesOrNo from '../charts/YesOrNo.svelte';

  interface Props {
    title: string;
    question: Question;
    summary: BatchSummary;
    measure: MeasureSummary;
    overrides?: Overrides;
    ghost?: Statistics;
    tools?: Snippet;
  }

  const { title, question, summary, measure, overrides, ghost, tools }: Props = $props();
  const lab = useLab();
  const statistics = $derived(measureIn(summary, measure.name));
  const format = $derived(formatterOf(measure));
  const open = (seed: number) => lab.openRun(question, seed, overrides);

  const picks = $derived.by(() => {
    const { min, minSeed, p50, medianSeed, max, maxSeed } = statistics;
    const [lowest, highest] = extremesOf(measure);
    const middle = [words.spread.median, p50, medianSeed] as const;
    return min === max ? [middle] : [[lowest, min, minSeed] as const, middle, [highest, max, maxSeed] as const];
  });
</script>

<Card {title} {tools}>
  {#if statistics.histogram.length === 0}
    <Empty hint={words.spread.none} />
  {:else if isYesOrNo(measure)}
    <YesOrNo {statistics} {ghost} onopen={open} />
  {:else}
    {#if statistics.min < statistics.max}
      <Histogram {measure} {statistics} {ghost} onopen={open} />
    {:else}
      <Empty title={format(statistics.mean)} hint={words.spread.noLuck} />
    {/if}
    <div>
      {#each picks as [label, value, seed] (label)}
        <button class="button outlined" data-tip={words.spread.open(seed)} onclick={() => open(seed)}>
          <Icon icon={Play} size={11} color="var(--accent)" /><span class="muted">{label}</span>
          {format(value)}
        </button>
      {/each}
    </div>
  {/if}
</Card>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 6px 2px;
  }

  button {
    gap: 4px;
  }

  button:only-child {
    margin: auto;
  }
</style>
