<!-- A lesson as its author has it: a preview, and tests of the lesson itself. -->
<script lang="ts">
  import { Play } from 'lucide';
  import { linePlace } from '../../base/project/line-place.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import { language } from '../../base/text/language.js';
  import Icon from '../../ui/Icon.svelte';
  import Verdict from '../../ui/Verdict.svelte';
  import { audit } from '../../state/lesson/audit.js';
  import { Background } from '../../state/lesson/background.svelte.js';
  import { LESSON_FILE } from '../../base/lesson/carried.js';
  import { readLesson, tellingOf } from '../../base/lesson/format.js';
  import LessonText from './LessonText.svelte';
  import Prose from './Prose.svelte';
  import { words } from './words.js';
  import { words as lessonWords } from '../../base/lesson/words.js';
  import { startAttempt } from '../../state/lesson/attempt.js';

  const session = useSession();
  const lesson = $derived(readLesson(session.draft.files));
  const auditing = new Background(() => {
    const read = lesson;
    return async (play) => ('fault' in read ? [] : audit(read, play));
  });

  function tryIt() {
    const attempt = startAttempt({ id: '', files: session.draft.files });
    if (!attempt) return;
    session.open(attempt);
    attempt.save();
  }

  function showLine(line: number) {
    session.reveal(linePlace(LESSON_FILE, line), true);
  }
</script>

<section class="panel" aria-label={words.lesson}>
  <header>
    <span class="caption grow">{words.preview}</span>
    <button class="button outlined" disabled={'fault' in lesson} onclick={tryIt}>
      <Icon icon={Play} size={13} />{words.tryIt}
    </button>
  </header>
  <div class="scroll">
    {#if 'fault' in lesson}
      {const { fault, line } = $derived(lesson)}
      <button class="row" onclick={() => showLine(line)}>
        <Verdict passed={false} />
        <span class="grow">{fault} <span class="muted">{t.place(LESSON_FILE, line)}</span></span>
      </button>
    {:else}
      {const { Hint, Afterword } = $derived(tellingOf(lesson, language))}
      <ul aria-label={lessonWords.audit.title}>
        {#each auditing.result ?? [] as { passed, claim, detail } (claim)}
          <li class="row"><Verdict {passed} /><span class="grow">{claim} <span class="bad">{detail}</span></span></li>
        {/each}
        {#if auditing.failure}<li class="row bad">{auditing.failure}</li>{/if}
      </ul>
      <LessonText {lesson}>
        {#each [Hint, Afterword].filter(Boolean) as text, index (index)}
          <div class="aside muted"><Prose {lesson} {text} /></div>
        {/each}
      </LessonText>
    {/if}
  </div>
</section>

<style>
  ul {
    padding-block: 6px;
    border-bottom: 1px solid var(--line);
  }

  .row {
    padding: 2px 16px;
  }

  button.row {
    padding-block: 12px;
  }

  .aside {
    margin-top: 10px;
  }
</style>
