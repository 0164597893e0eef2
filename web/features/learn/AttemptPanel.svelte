<!-- A lesson as its learner has it: the text, and a task that is judged as they type. -->
<script lang="ts">
  import { ArrowRight, CircleCheck, Eye, Lightbulb, RotateCcw } from 'lucide';
  import { prefersReducedMotion } from 'svelte/motion';
  import { linePlace } from '../../base/project/line-place.js';
  import { useSession } from '../../state/session.svelte.js';
  import { language } from '../../base/text/language.js';
  import Icon from '../../ui/Icon.svelte';
  import { Background } from '../../state/lesson/background.svelte.js';
  import type { CarriedLesson } from '../../base/lesson/carried.js';
  import { COURSE } from './course.js';
  import { tellingOf, type Lesson } from '../../base/lesson/format.js';
  import { fixedFiles, isFixed, judge } from '../../state/lesson/judge.js';
  import { learning, lessonLink } from './learning.svelte.js';
  import LessonHeader from './LessonHeader.svelte';
  import LessonText from './LessonText.svelte';
  import { markSolved } from './progress.svelte.js';
  import Prose from './Prose.svelte';
  import { replaceFiles } from './replace-files.js';
  import TaskChecks from './TaskChecks.svelte';
  import { words } from './words.js';

  const { carried, lesson }: { carried: CarriedLesson; lesson: Lesson } = $props();
  const session = useSession();
  const { draft } = session;

  const judging = new Background(() => {
    const { files } = draft;
    return (play) => judge(lesson, files, play);
  });
  const verdict = $derived(judging.result);
  const solved = $derived(verdict?.passed === true);
  const telling = $derived(tellingOf(lesson, language));
  const next = $derived(carried.id ? COURSE[COURSE.findIndex(({ id }) => id === carried.id) + 1] : undefined);
  const altered = $derived(fixedFiles(lesson).find(({ name, text }) => draft.textOf(name) !== text));
  let hinting = $state(false);
  /** A lesson that opens solved stays at its top. */
  let wasUnsolved = false;

  $effect(() => {
    if (solved && carried.id) markSolved(carried.id);
    if (verdict && !solved) wasUnsolved = true;
  });

  function showTask(line = 1, endLine = line) {
    session.page = 'edit';
    session.reveal(linePlace(lesson.gaps[0]?.file ?? '', line, endLine));
  }

  function solve() {
    replaceFiles(session, lesson.solution, words.solutionShown);
    const [gap] = lesson.gaps;
    if (gap) showTask(gap.from + 1, gap.to + 1);
  }

  function intoView(element: HTMLElement) {
    if (!wasUnsolved) return;
    element.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });
  }
</script>

<section class="panel" aria-label={words.lesson}>
  <header><LessonHeader {carried} /></header>
  <div class="scroll">
    <LessonText {lesson} {solved}>
      {#if solved}
        <div class="aside" {@attach intoView}><Prose {lesson} text={telling.Afterword || words.solved} /></div>
      {:else}
        {const error = $derived(verdict?.error ?? judging.failure)}
        {#if error}<p class="note bad">{error}</p>{/if}
        <TaskChecks checks={verdict?.checks ?? []} />
        {#if hinting}<div class="aside" {@attach intoView}><Prose {lesson} text={telling.Hint} /></div>{/if}
      {/if}
      {#if altered}<p class="note warn">{words.altered(altered.name)}</p>{/if}
      {#if !solved && isFixed(lesson, draft.shownFile)}
        <button class="button outlined back" onclick={() => showTask()}>
          {words.backTo(lesson.gaps[0]?.file ?? '')}
        </button>
      {/if}
    </LessonText>
  </div>
  <footer>
    <p role="status" class={{ good: solved }}>
      {#if solved}
        <Icon icon={CircleCheck} size={16} />{words.solved}
      {:else if verdict?.loaded}
        {words.score(verdict.checks.filter(({ passed }) => passed).length, verdict.checks.length)}
      {:else if verdict}
        <span class="bad">{words.broken}</span>
      {/if}
    </p>
    <div class="actions">
      {#if !solved}
        {#if telling.Hint}
          <button class="button" aria-pressed={hinting} onclick={() => (hinting = !hinting)}>
            <Icon icon={Lightbulb} />{words.hint}
          </button>
        {/if}
        <button class="button" onclick={solve}><Icon icon={Eye} />{words.solution}</button>
      {/if}
      <button class="button" onclick={() => replaceFiles(session, lesson.start, words.wasReset)}>
        <Icon icon={RotateCcw} />{words.reset}
      </button>
      {#if solved && next}
        <a class="button primary" href={lessonLink(next.id)}>{words.next}<Icon icon={ArrowRight} /></a>
      {:else if solved && carried.id}
        <button class="button primary" aria-haspopup="dialog" onclick={() => (learning.lookingUp = '')}>
          {words.dictionary.name}<Icon icon={ArrowRight} />
        </button>
      {/if}
    </div>
  </footer>
</section>

<style>
  .aside {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    scroll-margin: 24px;
  }

  .note,
  .back {
    margin-top: 8px;
    font-size: 12px;
  }

  footer,
  footer p,
  .actions {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  footer {
    flex-wrap: wrap;
    padding: 6px 8px 6px 16px;
    border-top: 1px solid var(--line);
  }

  footer p {
    gap: 6px;
    font-weight: 600;
  }

  .actions {
    margin-left: auto;
  }

  .actions .button {
    gap: 4px;
    padding: 0 6px;
  }
</style>
