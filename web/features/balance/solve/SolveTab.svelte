<script lang="ts">
  import { Crosshair } from 'lucide';
  import Empty from '../../../ui/Empty.svelte';
  import Answer from './Answer.svelte';
  import Card from '../parts/Card.svelte';
  import Curve from '../charts/Curve.svelte';
  import Faults from '../parts/Faults.svelte';
  import Form from '../parts/Form.svelte';
  import { useLab } from '../lab.svelte.js';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { labelOf } from '../measures/measures.js';
  import NumberField from '../parts/NumberField.svelte';
  import PointSpread from '../measures/PointSpread.svelte';
  import RangeFields from '../knobs/RangeFields.svelte';
  import { isLevel } from '../knobs/ranges.js';
  import { words } from '../words.js';
  import Banner from '../parts/Banner.svelte';

  const lab = useLab();
  const job = lab.jobs.solve;
  let picked = $state<number | null>(null);

  const goal = $derived.by(() => {
    const { measure, target } = lab;
    const { name, from = null, to = null } = lab.ranges[0] ?? {};
    const knob = lab.knobNamed(name);
    if (!knob || !measure || target === null || from === null || to === null || from >= to) return null;
    return { knob: knob.name, isPercentage: knob.isPercentage, measure, from, to, target, whole: isLevel(knob) };
  });

  function start() {
    picked = null;
    if (lab.recipe && goal) lab.start(job, { recipe: lab.recipe, runs: lab.runs.solve, goal });
  }
</script>

{#if lab.ranges.length > 0}
  <Form action={words.solve.start} problem={goal ? '' : words.solve.badRange} onsubmit={start}>
    {#snippet first()}<RangeFields label={words.solve.find} index={0} />{/snippet}
    {#snippet second()}
      <span class="muted">{words.solve.so}</span>
      <MeasurePicker />
      {#key lab.measure?.name}<NumberField
          label={words.solve.averages}
          value={lab.target}
          isPercentage={lab.measure?.isShare}
          onchange={(value) => (lab.target = value)}
        />{/key}
    {/snippet}
  </Form>
{/if}
{#if job.answer}
  {const {
    question,
    result: { points, step },
  } = $derived(job.answer)}
  {const { knob, isPercentage, measure, from, to, target } = $derived(question.goal)}
  {const answered = $derived(points.find(({ overrides }) => overrides[0]?.value === step.value))}
  {const chosen = $derived(picked === null ? answered : points[picked])}
  <Faults {question} {points} />
  {#if !lab.holdsAnswerTo(question)}<Banner text={words.outOfDate} />{:else if answered}<Answer
      {question}
      {step}
      point={answered}
    />{/if}
  <Card title={labelOf(measure)}>
    <Curve
      axis={{ name: knob, isPercentage, values: [from, to] }}
      {points}
      {measure}
      {chosen}
      written={lab.knobNamed(knob)?.value}
      {target}
      onchoose={(index) => (picked = index)}
    />
  </Card>
  {#if chosen}<PointSpread {question} point={chosen} {measure} />{/if}
{:else}
  <div><Empty icon={Crosshair} title={words.solve.title} hint={words.solve.hint} /></div>
{/if}

<style>
  div {
    flex-basis: 100%;
    padding-top: 15vh;
  }
</style>
