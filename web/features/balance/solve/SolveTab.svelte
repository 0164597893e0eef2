<script lang="ts">
  import { Crosshair } from 'lucide';
  import Curve from '../charts/Curve.svelte';
  import LevelField from '../knobs/LevelField.svelte';
  import RangeFields from '../knobs/RangeFields.svelte';
  import { knobWords } from '../knobs/words.js';
  import { useLab } from '../lab.svelte.js';
  import LeadHint from '../measures/LeadHint.svelte';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { labelOf } from '../measures/measures.js';
  import PointSpread from '../measures/PointSpread.svelte';
  import Banner from '../parts/Banner.svelte';
  import Card from '../parts/Card.svelte';
  import Faults from '../parts/Faults.svelte';
  import Form from '../parts/Form.svelte';
  import Intro from '../parts/Intro.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { words } from '../words.js';
  import Answer from './Answer.svelte';
  import Levels from './Levels.svelte';
  import { searchesOf } from './searches.js';
  import { outcomesOf } from './solve.js';
  import { solveWords } from './words.js';

  const lab = useLab();
  const { choices } = lab;
  const job = lab.jobs.solve;
  let pickedLevel = $state<number | null>();
  let pickedValue = $state<number>();

  const range = $derived(choices.ranges[0]);
  const knobs = $derived(choices.variedBy(range));
  const searches = $derived(
    range ? searchesOf(range, knobs, choices.level === 'every' ? choices.levels : [choices.level]) : [],
  );
  const problem = $derived(
    knobs.length > 0 && (searches.length === 0 || lab.target === null) ? solveWords.badRange : '',
  );

  function start() {
    const { recipe, measure, target } = lab;
    pickedLevel = pickedValue = undefined;
    if (recipe && measure && target !== null && searches.length > 0) {
      lab.start(job, { recipe, runs: lab.runs.solve, measure, target, searches, knobs });
    }
  }

  function startEven() {
    lab.target = 0;
    start();
  }

  function startEach() {
    if (range) range.scope = 'each';
    start();
  }
</script>

<Form action={solveWords.start} isReady={knobs.length > 0} {problem} onsubmit={start}>
  <div><RangeFields label={solveWords.find} index={0} /></div>
  {#snippet last()}
    <span class="muted">{solveWords.so}</span>
    <MeasurePicker />
    {#key lab.measure?.name}<NumberField
        label={solveWords.averages}
        value={lab.target}
        isPercentage={lab.measure?.isShare}
        onchange={(value) => (lab.target = value)}
      />{/key}
    {#if range?.scope !== 'each'}<LevelField />{/if}
  {/snippet}
</Form>
{#if job.answer}
  {const { question, result: solution } = $derived(job.answer)}
  {const { findings } = $derived(solution)}
  {const { measure, target } = $derived(question)}
  <!-- The chart follows the search until a level is picked. -->
  {const level = $derived(pickedLevel ?? (solution.knobs ? findings[0] : findings.at(-1))?.search.levels[0] ?? null)}
  {const finding = $derived(findings.find(({ search }) => search.levels.includes(level)))}
  {const canSolveEach = $derived(
    range?.scope === 'factor' &&
      knobs[0]?.name === question.knobs[0]?.name &&
      choices.scopesOf(knobs[0]).includes('each'),
  )}
  <Faults {question} points={findings.flatMap(({ trials }) => trials)} />
  {#if !lab.holdsAnswerTo(question)}
    <Banner text={words.outOfDate} />
  {:else if solution.knobs}
    <Answer {question} {findings} knobs={solution.knobs} onsolveeach={canSolveEach ? startEach : undefined} />
    {#if findings.some(({ step }) => step.state === 'jumps')}<LeadHint {measure} onuse={startEven} />{/if}
  {/if}
  {#if outcomesOf(findings).length > 1}
    <Levels
      {question}
      {solution}
      chosen={level}
      onchoose={(chosen) => ([pickedLevel, pickedValue] = [chosen, undefined])}
    />
  {/if}
  {#if finding}
    {const { search, step } = $derived(finding)}
    {const points = $derived(finding.trials.filter((trial) => trial.level === level))}
    {const chosen = $derived(points.find(({ value }) => value === (pickedValue ?? step.value)))}
    <Card title={labelOf(measure)} note={level === null ? '' : knobWords.levels.one(level)}>
      <Curve
        axis={{ ...search, values: [search.from, search.to] }}
        {points}
        {measure}
        {chosen}
        written={lab.writtenValue(question, search)}
        {target}
        onchoose={(index) => (pickedValue = points[index]?.value)}
      />
    </Card>
    {#if chosen}<PointSpread {question} point={chosen} {measure} />{/if}
  {/if}
{:else}
  <Intro icon={Crosshair} title={solveWords.title} hint={solveWords.hint} />
{/if}
