<script lang="ts">
  import { ChartBarDecreasing } from 'lucide';
  import { isBuiltInFile } from '../../../engine/protocol.js';
  import { useSession } from '../../../state/session.svelte.js';
  import OptionGroup from '../../../ui/OptionGroup.svelte';
  import { useLab } from '../lab.svelte.js';
  import LeadHint from '../measures/LeadHint.svelte';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { count, formatterOf, labelOf, measureIn, percent, undecidedIn } from '../measures/measures.js';
  import Banner from '../parts/Banner.svelte';
  import Card from '../parts/Card.svelte';
  import Faults from '../parts/Faults.svelte';
  import Form from '../parts/Form.svelte';
  import Intro from '../parts/Intro.svelte';
  import { words } from '../words.js';
  import LeverName from './LeverName.svelte';
  import { rankingOf } from './ranking.js';
  import Tornado from './Tornado.svelte';
  import { leverWords } from './words.js';

  const session = useSession();
  const lab = useLab();
  const job = lab.jobs.levers;
  const { measure } = $derived(lab);

  const units = $derived(lab.choices.knobs.filter(({ kind }) => kind === 'unitLevel').map(({ owner }) => owner));
  const presets = $derived(
    (session.runner.info?.definitions ?? [])
      .filter(
        ({ kind, name, place }) => kind === 'preset' && place && !isBuiltInFile(place.file) && !units.includes(name),
      )
      .map(({ name }) => name),
  );
  const kit = $derived([...units, ...presets].includes(lab.chosenKit) ? lab.chosenKit : units[0]);

  function start() {
    if (lab.recipe && kit !== undefined) lab.start(job, { recipe: lab.recipe, runs: lab.runs.levers, kit });
  }
</script>

<Form action={leverWords.start} isReady={kit !== undefined} onsubmit={start}>
  {#snippet last()}
    <span class="muted" aria-hidden="true">{leverWords.kit}</span>
    <select
      class="field"
      aria-label={leverWords.kit}
      value={kit}
      onchange={(event) => (lab.chosenKit = event.currentTarget.value)}
    >
      <OptionGroup label={leverWords.units} names={units} />
      <OptionGroup label={leverWords.presets} names={presets} />
    </select>
    <span class="muted">{leverWords.by}</span>
    <MeasurePicker />
  {/snippet}
</Form>
{#if job.answer && measure}
  {const { question, result } = $derived(job.answer)}
  {const { moving, idle, untried } = $derived(rankingOf(result, measure.name))}
  {const { mean } = $derived(measureIn(result.base, measure.name))}
  {const undecided = $derived(measure.kind === 'timeToKill' ? undecidedIn(result.base) : 0)}
  {#if !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} points={[{ summary: result.base, overrides: [] }]} />
  {#if measure.isShare && (mean === 1 || mean === (measure.kind === 'lead' ? -1 : 0))}
    <Banner text={leverWords.stuck(labelOf(measure), formatterOf(measure)(mean))} />
    <LeadHint {measure} />
  {/if}
  {#if undecided > 0}<Banner text={words.outcome.undecided(percent(undecided))} />{/if}
  <Card title={labelOf(measure)} note={leverWords.base(formatterOf(measure)(mean), count(result.base.runs))} wide>
    {#if moving.length > 0}
      <Tornado rows={moving} {measure} />
    {:else if job.status === 'done'}
      <p>{result.levers.length > 0 ? leverWords.unmoved : leverWords.none}</p>
    {/if}
    {#if idle.length > 0}
      <details>
        <summary class="muted">{leverWords.idle(idle.length)}</summary>
        <ul>
          {#each idle as { lever } (lever.name)}<li><LeverName {lever} /></li>{/each}
        </ul>
      </details>
    {/if}
    {#if untried.length > 0}
      <details>
        <summary class="muted">{leverWords.untried(untried.length)}</summary>
        <ul>
          {#each untried as { lever, refusal } (lever.name)}
            <li><LeverName {lever} /><span class="muted">{refusal || leverWords.fixed}</span></li>
          {/each}
        </ul>
      </details>
    {/if}
  </Card>
{:else}
  <Intro icon={ChartBarDecreasing} title={leverWords.title} hint={leverWords.hint} />
{/if}

<style>
  select {
    display: block;
    max-width: 200px;
    text-overflow: ellipsis;
  }

  summary {
    padding-block: 4px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 16px;
    padding-left: 14px;
  }
</style>
