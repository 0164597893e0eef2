<script lang="ts">
  import { watch } from '../../../ui/watch.svelte.js';
  import ByAbility from './ByAbility.svelte';
  import Card from '../parts/Card.svelte';
  import Faults from '../parts/Faults.svelte';
  import HealthBands from './HealthBands.svelte';
  import { useLab } from '../lab.svelte.js';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { formatterOf, percent, sizeFormatterOf, undecidedIn } from '../measures/measures.js';
  import Outcome from './Outcome.svelte';
  import Upkeep from './Upkeep.svelte';
  import Spread from '../measures/Spread.svelte';
  import Table from '../measures/Table.svelte';
  import { words } from '../words.js';
  import Banner from '../parts/Banner.svelte';

  const lab = useLab();
  const job = lab.jobs.runs;
  const SPREAD = ['min', 'p5', 'p50', 'p95', 'max'] as const;

  watch(
    () => lab.recipe && { recipe: lab.recipe, runs: lab.runs.runs },
    (question) => {
      const isAsked = lab.isCurrent(job.question) && job.question?.runs === question?.runs;
      if (question && (!isAsked || job.status === 'interrupted')) lab.start(job, question);
    },
  );
</script>

{#if job.answer}
  {const { question, result: summary } = $derived(job.answer)}
  {#if job.status !== 'running' && !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} points={[{ summary, overrides: [] }]} />
  {#if summary.runs > 0 && lab.measure}
    <Outcome {summary} />
    <Spread title={words.spread.title} {question} {summary} measure={lab.measure}>
      {#snippet tools()}<MeasurePicker />{/snippet}
    </Spread>
    {#if summary.health.length > 0}<HealthBands {summary} />{/if}
    <ByAbility {summary} kind="dps" />
    <ByAbility {summary} kind="hps" />
    <Upkeep {summary} />
    {const undecided = $derived(undecidedIn(summary))}
    <Card title={words.table.title} note={undecided > 0 ? words.outcome.undecided(percent(undecided)) : ''} wide>
      <Table
        headings={[words.table.mean, words.table.margin, words.table.stdDev, ...SPREAD.map((key) => words.table[key])]}
        rows={summary.measures.map((measure) => ({ measure }))}
      >
        {#snippet cells({ measure })}
          {const format = $derived(formatterOf(measure))}
          {const size = $derived(sizeFormatterOf(measure))}
          {const { statistics } = $derived(measure)}
          <td class="number"><strong>{format(statistics.mean)}</strong></td>
          <td class="number muted">{size((statistics.high - statistics.low) / 2)}</td>
          <td class="number">{size(statistics.stdDev)}</td>
          {#each SPREAD as key (key)}<td class="number">{format(statistics[key])}</td>{/each}
        {/snippet}
      </Table>
    </Card>
  {/if}
{/if}

<style>
  strong {
    font-weight: 600;
  }
</style>
