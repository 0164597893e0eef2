<script lang="ts">
  import { ChartSpline, Plus, X } from 'lucide';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Curve from '../charts/Curve.svelte';
  import LevelField from '../knobs/LevelField.svelte';
  import RangeFields from '../knobs/RangeFields.svelte';
  import { dialOf, MOST_VALUES, valuesOf } from '../knobs/ranges.js';
  import { useLab } from '../lab.svelte.js';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { labelOf } from '../measures/measures.js';
  import PointSpread from '../measures/PointSpread.svelte';
  import Banner from '../parts/Banner.svelte';
  import Card from '../parts/Card.svelte';
  import Faults from '../parts/Faults.svelte';
  import Form from '../parts/Form.svelte';
  import Intro from '../parts/Intro.svelte';
  import { words } from '../words.js';
  import SweepMap from './SweepMap.svelte';

  const lab = useLab();
  const { choices } = lab;
  const job = lab.jobs.sweep;
  const { measure } = $derived(lab);

  const axes = $derived(
    choices.ranges.flatMap((range) => {
      const knob = choices.named(range.name);
      return knob ? { ...dialOf(range, knob), values: valuesOf(range) } : [];
    }),
  );
  const variesLevel = $derived(axes.some(({ name }) => name === 'level'));
  const problem = $derived.by(() => {
    if (axes.some(({ values }) => values.length === 0)) return words.sweep.badRange(MOST_VALUES);
    const [first = [], second = []] = choices.ranges.map((range) => choices.variedBy(range));
    return first.some((knob) => second.includes(knob)) ? words.sweep.twice : '';
  });
  const onchoose = (index: number) => (lab.chosenPoint = index);

  function start() {
    lab.chosenPoint = null;
    const level = variesLevel ? null : choices.oneLevel;
    if (lab.recipe) lab.start(job, { recipe: lab.recipe, runs: lab.runs.sweep, axes, level });
  }
</script>

<Form action={words.sweep.start} isReady={axes.length >= Math.max(1, choices.ranges.length)} {problem} onsubmit={start}>
  <div><RangeFields label={words.sweep.vary} index={0} isSweep /></div>
  {#if choices.ranges.length > 1 || choices.picking === 1}
    <div>
      <RangeFields label={words.sweep.and} index={1} isSweep>
        {#if choices.ranges.length > 1}<IconButton
            icon={X}
            label={words.sweep.remove}
            onclick={() => choices.ranges.pop()}
          />{/if}
      </RangeFields>
    </div>
  {/if}
  {#snippet last()}
    {#if !variesLevel}<LevelField isSweep />{/if}
    {#if choices.ranges.length === 1 && choices.picking !== 1}
      <button class="button outlined" type="button" onclick={() => choices.pick(1, lab.isAlone)}>
        <Icon icon={Plus} />{words.sweep.add}
      </button>
    {/if}
  {/snippet}
</Form>
{#if job.answer && measure}
  {const { question, result: points } = $derived(job.answer)}
  {const [across, up] = $derived(question.axes)}
  {const chosen = $derived(points[lab.chosenPoint ?? 0])}
  {#if !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} {points} />
  <Card title={labelOf(measure)} wide>
    {#snippet tools()}<MeasurePicker />{/snippet}
    {#if across && up}
      <SweepMap {across} {up} {points} {measure} {chosen} {onchoose} />
    {:else if across}
      <Curve axis={across} {points} {measure} {chosen} written={lab.writtenValue(question, across)} {onchoose} />
    {/if}
    <p class="muted">{up ? words.sweep.choose : words.sweep.legend}</p>
  </Card>
  {#if chosen}<PointSpread {question} point={chosen} {measure} />{/if}
{:else}
  <Intro icon={ChartSpline} title={words.sweep.title} hint={words.sweep.hint} />
{/if}

<style>
  p {
    font-size: 11.5px;
    text-align: center;
  }
</style>
