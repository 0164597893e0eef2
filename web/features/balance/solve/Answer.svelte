<!-- What a search found, and the button that writes it into the text. -->
<script lang="ts">
  import { Check, PencilLine } from 'lucide';
  import type { SolverStep } from '#engine';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import { notices } from '../../../ui/notices.svelte.js';
  import { useLab } from '../lab.svelte.js';
  import { formatterOf, labelOf, measureIn } from '../measures/measures.js';
  import type { Goal, Point, Question } from '../work/work.js';
  import { words } from '../words.js';
  import { writeKnob } from './write-answer.js';

  interface Props {
    question: Question & { goal: Goal };
    step: SolverStep;
    /** The batch that was played at the answer. */
    point: Point;
  }

  const { question, step, point }: Props = $props();
  const session = useSession();
  const lab = useLab();

  const { measure, target } = $derived(question.goal);
  const knob = $derived(lab.knobNamed(question.goal.knob));
  const setting = $derived(lab.setting(question.goal.knob, step.value));
  const explanation = $derived.by(() => {
    const format = formatterOf(measure);
    if (step.state === 'outOfRange') return words.solve.nearest(setting, format(step.mean));
    if (step.state === 'jumps') return words.solve.jumps(labelOf(measure), format(target), format(step.mean));
    const { low, high } = measureIn(point.summary, measure.name);
    return words.solve.found(labelOf(measure), format(step.mean), words.outcome.interval(format(low), format(high)));
  });

  function write() {
    if (!knob || !lab.isCurrent(question) || !session.currentRun) return notices.show(words.outOfDate);
    if (!writeKnob(session, knob, step.value)) return notices.show(words.solve.cannotWrite(setting));
    const options = { ...question.recipe.options, level: session.options.level };
    lab.taken = { question, recipe: { files: session.draft.files, options } };
    notices.show(words.solve.written(setting));
  }
</script>

<div class={step.state} role="status">
  <div class="grow">
    <strong>{step.state === 'outOfRange' ? words.solve.outOfRange : setting}</strong>
    <p class="muted">{explanation}</p>
  </div>
  {#if knob?.value === step.value && step.state !== 'outOfRange'}
    <span class="good"><Icon icon={Check} />{words.sweep.now}</span>
  {:else if step.state !== 'outOfRange'}
    <button class="button outlined" onclick={write}>
      <Icon icon={PencilLine} color="var(--accent)" />{knob?.kind === 'level'
        ? words.solve.useLevel
        : words.solve.write}
    </button>
  {/if}
</div>

<style>
  [role='status'] {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid var(--warn);
    border-radius: 10px;
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  .found[role='status'] {
    border-color: var(--good);
  }

  .grow {
    flex-basis: 240px;
  }

  span {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  strong {
    font-size: 20px;
    font-weight: 600;
  }
</style>
