<!-- How each level fares with the answer. -->
<script lang="ts">
  import { describeOverrides } from '../../../base/link/overrides.js';
  import { spellAll } from '../knobs/ranges.js';
  import { knobWords } from '../knobs/words.js';
  import { formatterOf, labelOf, measureIn } from '../measures/measures.js';
  import Card from '../parts/Card.svelte';
  import Rows from '../parts/Rows.svelte';
  import Whisker from '../parts/Whisker.svelte';
  import { words } from '../words.js';
  import { judgeOf, outcomesOf, type Solution, type SolveQuestion, type Trial } from './solve.js';
  import { solveWords } from './words.js';

  interface Props {
    question: SolveQuestion;
    solution: Solution;
    chosen: number | null | undefined;
    onchoose: (level: number | null) => void;
  }

  const { question, solution, chosen, onchoose }: Props = $props();
  const { measure, target } = $derived(question);
  const format = $derived(formatterOf(measure));
  const judge = $derived(judgeOf(question, solution.findings));
  const rows = $derived(
    outcomesOf(solution.findings).map((trial) => ({
      level: trial.level,
      number: numberIn(trial),
      statistics: measureIn(trial.summary, measure.name),
      verdict: judge(trial),
    })),
  );
  const reach = $derived(
    Math.max(...rows.flatMap(({ statistics: { low, high } }) => [target - low, high - target])) || 1,
  );

  /** A number that does not go by level is that of every level. Where there is no answer, this is the nearest that was tried. */
  function numberIn({ level, overrides }: Trial): string {
    const finding = solution.findings.find(({ search }) => search.levels.includes(level));
    if (finding?.step.state === 'outOfRange') return describeOverrides(overrides.slice(0, 1));
    const [before, after] = [question.knobs, solution.knobs ?? []].map((knobs) =>
      spellAll(knobs.filter((knob) => knobs.length === 1 || knob.level === level)),
    );
    return before && after ? `${before} → ${after}` : '';
  }
</script>

<Card title={solveWords.levels.title} note={solveWords.levels.note} wide>
  <Rows
    title={solveWords.levels.level}
    headings={[solveWords.levels.number, labelOf(measure), words.compare.verdict, words.compare.interval]}
    {rows}
    isChosen={({ level }) => level === chosen}
  >
    {#snippet heading({ level })}
      <button class="link" aria-pressed={level === chosen} onclick={() => onchoose(level)}>
        {knobWords.levels.one(level ?? 0)}
      </button>
    {/snippet}
    {#snippet cells({ number, statistics, verdict })}
      {const { mean, low, high } = $derived(statistics)}
      <td class="number">{number}</td>
      <td class="number">{format(mean)}</td>
      <td class={['number', { warn: verdict !== 'on' }]}>{solveWords.levels.verdicts[verdict]}</td>
      <td class="number muted">
        {format(low)} … {format(high)}
        <Whisker
          low={low - target}
          high={high - target}
          {reach}
          color={verdict === 'on' ? 'var(--data)' : 'var(--warn)'}
        />
      </td>
    {/snippet}
  </Rows>
</Card>
