<!-- What a search found, and the button that writes it into the text. -->
<script lang="ts">
  import { Check, PencilLine } from 'lucide';
  import type { Knob } from '#engine';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import { notices } from '../../../ui/notices.svelte.js';
  import { spellAll } from '../knobs/ranges.js';
  import { useLab } from '../lab.svelte.js';
  import { words } from '../words.js';
  import { explain } from './explain.js';
  import { answersOf, type Finding, type SolveQuestion } from './solve.js';
  import { solveWords } from './words.js';
  import { writeAnswer } from './write-answer.js';

  interface Props {
    question: SolveQuestion;
    findings: readonly Finding[];
    /** As the answer sets them. */
    knobs: readonly Knob[];
    /** Offered where one factor does not suit every level. */
    onsolveeach?: () => void;
  }

  const { question, findings, knobs, onsolveeach }: Props = $props();
  const session = useSession();
  const lab = useLab();

  const answers = $derived(answersOf(findings));
  const { setting, sentences, isHit } = $derived(explain(question, findings, knobs));
  const [knob] = $derived(knobs);
  const isWritten = $derived(!lab.isCurrent(question) || spellAll(knobs) === spellAll(question.knobs));

  async function write() {
    if (!knob || !lab.isCurrent(question) || !session.currentRun) return notices.show(words.outOfDate);
    const [asked, written] = [question, setting];
    if (!(await writeAnswer(session, asked.recipe, knob, answers)))
      return notices.show(solveWords.cannotWrite(written));
    const options = { ...asked.recipe.options, level: session.options.level };
    lab.taken = { question: asked, recipe: { files: session.draft.files, options } };
    notices.show(solveWords.written(written));
  }
</script>

<div class={{ hit: isHit }} role="status">
  <div class="grow">
    <strong>{answers.length > 0 ? setting : solveWords.outOfRange}</strong>
    {#if answers.length > 0 && knobs.length > 1 && findings.length === 1}
      <p><code>{spellAll(question.knobs)} → {spellAll(knobs)}</code></p>
    {/if}
    {#each sentences as sentence, index (index)}<p class="muted">{sentence}</p>{/each}
  </div>
  {#if onsolveeach && !isHit && !isWritten && question.searches[0]?.levels.length !== 1}
    <button class="button outlined" onclick={onsolveeach}>{solveWords.solveEach}</button>
  {/if}
  {#if answers.length > 0}
    {#if knob?.kind === 'distance'}
      <span class="muted">{solveWords.nowhere}</span>
    {:else if isWritten}
      <span class="good"><Icon icon={Check} />{words.sweep.now}</span>
    {:else}
      <button class="button outlined" onclick={write}>
        <Icon icon={PencilLine} color="var(--accent)" />{knob?.kind === 'level'
          ? solveWords.useLevel
          : solveWords.write}
      </button>
    {/if}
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

  .hit[role='status'] {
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
