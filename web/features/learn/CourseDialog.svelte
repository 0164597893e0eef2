<script lang="ts">
  import { BookA, Check, Compass, Pencil } from 'lucide';
  import { Draft } from '../../state/document/draft.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { language } from '../../base/text/language.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { LESSON_FILE } from '../../base/lesson/carried.js';
  import { COURSE, PART_TWO } from './course.js';
  import { entryWords } from './entry-words.js';
  import { readLesson, tellingOf } from '../../base/lesson/format.js';
  import { learning, lessonLink } from './learning.svelte.js';
  import { isSolved } from './progress.svelte.js';
  import { templateFiles } from './template.js';
  import { words } from './words.js';

  const session = useSession();
  const onclose = () => (learning.choosing = false);
  const entries = COURSE.map(({ id, files }, index) => {
    const lesson = readLesson(files);
    const title = 'fault' in lesson ? id : tellingOf(lesson, language).Title;
    return { id, number: index + 1, title, solved: isSolved(id) };
  });
  const parts = [entries.slice(0, PART_TWO), entries.slice(PART_TWO)];
  const solvedCount = entries.filter(({ solved }) => solved).length;
  const upNext = entries.find(({ solved }) => !solved);

  function tour() {
    onclose();
    learning.touring = true;
  }

  function lookUp() {
    onclose();
    learning.lookingUp = '';
  }

  function write() {
    const draft = new Draft(words.template.title, templateFiles());
    draft.shownFile = LESSON_FILE;
    session.open(draft);
    draft.save();
    onclose();
  }
</script>

<Dialog title={words.course.title} width={920} {onclose}>
  <div class="lead">
    <p class="muted grow">{words.course.about}</p>
    {#if upNext}
      <a class="button primary" href={lessonLink(upNext.id)} onclick={onclose}>
        {solvedCount === 0 ? entryWords.startCourse : words.course.resume}
      </a>
    {/if}
  </div>
  <div class="scroll">
    {#each parts as lessons, part (part)}
      <section class={{ wide: part === 0 }}>
        <h3 class="caption">{words.course.parts[part]}</h3>
        <ol start={lessons[0]?.number}>
          {#each lessons as { id, number, title, solved } (id)}
            <li>
              <a class="row" href={lessonLink(id)} aria-current={session.draft.lesson?.id === id} onclick={onclose}>
                <span class={['badge', { solved }]}>
                  {#if solved}<Icon icon={Check} />{:else}{number}{/if}
                </span>
                {title}
                {#if solved}<span class="unseen">{words.solved}</span>{/if}
              </a>
            </li>
          {/each}
        </ol>
        {#if part === 1}
          <button class="row" aria-haspopup="dialog" onclick={lookUp}>
            <span class="badge"><Icon icon={BookA} size={13} /></span>{words.dictionary.name}
          </button>
        {/if}
      </section>
    {/each}
  </div>
  <footer>
    <span class="muted grow">{words.course.progress(solvedCount, entries.length)}</span>
    <button class="button" onclick={tour}><Icon icon={Compass} />{entryWords.takeTour}</button>
    <button class="button" onclick={write}><Icon icon={Pencil} />{words.course.write}</button>
  </footer>
</Dialog>

<style>
  .lead,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    padding: 0 20px 14px;
  }

  .lead p {
    flex-basis: 240px;
    font-size: 13px;
  }

  footer {
    gap: 4px;
    padding: 10px 12px 10px 20px;
  }

  footer span {
    min-width: max-content;
  }

  .scroll {
    display: grid;
    flex: auto;
    grid-template-columns: 2fr 1fr;
    padding: 10px 12px;
    border-block: 1px solid var(--line);
  }

  h3 {
    padding: 6px 8px;
  }

  .wide ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(10, auto) / 1fr 1fr;
  }

  a {
    text-decoration: none;
  }

  .row {
    position: relative;
    gap: 10px;
    min-height: 36px;
    padding: 0 8px;
    border-radius: var(--radius);
    color: inherit;
    font-size: 13.5px;
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--line);
    border-radius: 50%;
    color: var(--muted);
    font-size: 11.5px;
  }

  .solved {
    border-color: var(--good);
    color: var(--good);
  }

  @media (max-width: 860px) {
    .scroll {
      grid-template-columns: 100%;
      gap: 10px;
    }
  }

  @media (max-width: 600px) {
    .wide ol {
      display: block;
    }
  }
</style>
