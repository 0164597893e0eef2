<script lang="ts">
  import { ChartSpline, Plus, X } from 'lucide';
  import Empty from '../../../ui/Empty.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Banner from '../parts/Banner.svelte';
  import Card from '../parts/Card.svelte';
  import Curve from '../charts/Curve.svelte';
  import Faults from '../parts/Faults.svelte';
  import Form from '../parts/Form.svelte';
  import HeatMap from '../charts/HeatMap.svelte';
  import { useLab } from '../lab.svelte.js';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { labelOf } from '../measures/measures.js';
  import PointSpread from '../measures/PointSpread.svelte';
  import RangeFields from '../knobs/RangeFields.svelte';
  import { MOST_VALUES, valuesOf } from '../knobs/ranges.js';
  import { words } from '../words.js';

  const lab = useLab();
  const job = lab.jobs.sweep;
  const { measure } = $derived(lab);

  const axes = $derived(
    lab.ranges.map((range) => ({
      name: range.name,
      isPercentage: lab.knobNamed(range.name)?.isPercentage ?? false,
      values: valuesOf(range),
    })),
  );
  const problem = $derived.by(() => {
    if (axes.some(({ values }) => values.length === 0)) return words.sweep.badRange(MOST_VALUES);
    return axes[0]?.name === axes[1]?.name ? words.sweep.twice : '';
  });
  const onchoose = (index: number) => (lab.chosenPoint = index);

  function start() {
    lab.chosenPoint = null;
    if (lab.recipe) lab.start(job, { recipe: lab.recipe, runs: lab.runs.sweep, axes });
  }
</script>

{#if axes.length > 0}
  <Form action={words.sweep.start} {problem} onsubmit={start}>
    {#snippet first()}<RangeFields label={words.sweep.vary} index={0} stepped />{/snippet}
    {#snippet second()}
      {#if axes.length > 1}
        <RangeFields label={words.sweep.and} index={1} stepped />
        <IconButton icon={X} label={words.sweep.remove} onclick={() => lab.ranges.pop()} />
      {:else}
        <button class="button outlined" type="button" onclick={() => lab.addRange()}>
          <Icon icon={Plus} />{words.sweep.add}
        </button>
      {/if}
    {/snippet}
  </Form>
{/if}
{#if job.answer && measure}
  {const { question, result: points } = $derived(job.answer)}
  {const [across, up] = $derived(question.axes)}
  {const chosen = $derived(points[lab.chosenPoint ?? 0])}
  {#if !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} {points} />
  <Card title={labelOf(measure)} wide>
    {#snippet tools()}<MeasurePicker />{/snippet}
    {#if across && up}
      <HeatMap {across} {up} {points} {measure} {chosen} {onchoose} />
    {:else if across}
      <Curve axis={across} {points} {measure} {chosen} written={lab.knobNamed(across.name)?.value} {onchoose} />
    {/if}
    <p class="muted">{up ? words.sweep.choose : words.sweep.legend}</p>
  </Card>
  {#if chosen}<PointSpread {question} point={chosen} {measure} />{/if}
{:else}
  <div><Empty icon={ChartSpline} title={words.sweep.title} hint={words.sweep.hint} /></div>
{/if}

<style>
  div {
    flex-basis: 100%;
    padding-top: 15vh;
  }

  p {
    font-size: 11.5px;
    text-align: center;
  }
</style>
