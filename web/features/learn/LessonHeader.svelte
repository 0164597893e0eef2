<!-- Where this lesson is in the course, and the ways out of it. -->
<script lang="ts">
  import { ChevronLeft, ChevronRight, Ellipsis, Link, List, LogOut, Pencil } from 'lucide';
  import { Draft } from '../../state/document/draft.svelte.js';
  import { formatLink } from '../../base/link/link.js';
  import { useSession } from '../../state/session.svelte.js';
  import { sharedProjectOf } from '../../state/sharing/shared-project.js';
  import { packedSourceOf, siteAddress } from '../../state/sharing/view.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import { notices } from '../../ui/notices.svelte.js';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { LESSON_FILE, type CarriedLesson } from '../../base/lesson/carried.js';
  import { COURSE } from './course.js';
  import { learning, lessonLink } from './learning.svelte.js';
  import { words } from './words.js';
  import { copyText } from '../../base/clipboard.js';

  const { carried }: { carried: CarriedLesson } = $props();
  const session = useSession();
  const index = $derived(COURSE.findIndex(({ id }) => id === carried.id));
  const [previous, next] = $derived([COURSE[index - 1], COURSE[index + 1]]);

  function goTo(lesson: CarriedLesson | undefined) {
    if (lesson) location.hash = lessonLink(lesson.id);
  }

  async function addressOfLesson() {
    const source = carried.id
      ? ({ kind: 'lesson', value: carried.id } as const)
      : await packedSourceOf(await sharedProjectOf({ title: session.draft.title, files: carried.files }));
    return siteAddress() + formatLink({ source, options: {} });
  }

  async function copyLink() {
    const address = addressOfLesson();
    if (await copyText(address)) return notices.show(words.linkCopied);
    overlays.prompt = { title: words.copyLink, label: words.link, value: await address, accept: () => undefined };
  }

  function openCopy(files: Draft['files'], shownFile: string) {
    const copy = new Draft(session.draft.title, files);
    copy.shownFile = shownFile;
    session.open(copy);
    copy.save();
  }

  function openMenu(event: MouseEvent) {
    overlays.openMenu(event, words.menu, [
      { label: words.copyLink, icon: Link, run: () => void copyLink() },
      { label: words.leave, icon: LogOut, run: () => openCopy(session.draft.files, session.draft.shownFile) },
      { label: words.editLesson, icon: Pencil, run: () => openCopy(carried.files, LESSON_FILE) },
    ]);
  }
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (learning.choosing = true)}>
  <Icon icon={List} color="var(--accent)" />{index < 0 ? words.sharedLesson : words.position(index + 1, COURSE.length)}
</button>
<span class="grow"></span>
{#if index >= 0}
  <IconButton icon={ChevronLeft} label={words.previous} disabled={!previous} onclick={() => goTo(previous)} />
  <IconButton icon={ChevronRight} label={words.skip} disabled={!next} onclick={() => goTo(next)} />
{/if}
<IconButton icon={Ellipsis} label={words.menu} aria-haspopup="menu" onclick={openMenu} />
<MaximiseButton />
