<!-- The form of one definition of the shown file. -->
<script lang="ts">
  import { FileWarning, Plus, Shapes } from 'lucide';
  import { tick, untrack } from 'svelte';
  import type { LanguageSchema, Place } from '#engine';
  import { useSession } from '../../state/session.svelte.js';
  import { LONGEST_TEXT } from '../../base/splice/tree.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { watch } from '../../ui/watch.svelte.js';
  import { askForDefinition } from './create.js';
  import { Form, provideForm } from './form.svelte.js';
  import './forms.css';
  import HelpBar from './HelpBar.svelte';
  import { Language } from './language.js';
  import Problems from './Problems.svelte';
  import { Written } from './record.js';
  import RecordForm from './RecordForm.svelte';
  import { returnTo } from './return.js';
  import SubjectBar from './SubjectBar.svelte';
  import { isTooLarge, NEW_KINDS } from './subjects.js';
  import ValueEditor from './ValueEditor.svelte';
  import { words } from './words.js';
  import { placeAt } from '../../base/splice/text-edits.js';

  const { schema }: { schema: LanguageSchema } = $props();
  const session = useSession();
  const form = provideForm(new Form(session, new Language(untrack(() => schema))));
  const { language } = form;
  const subject = $derived(form.subject);
  $effect(() => {
    session.formSubject = subject && { kind: subject.kind, name: subject.name };
  });

  const fault = $derived(
    form.tree.faultAt === undefined ? undefined : placeAt(form.file, form.text, form.tree.faultAt),
  );
  const obstacle = $derived.by(() => {
    if (form.text.length > LONGEST_TEXT) return { title: words.fileTooLarge, hint: words.fileTooLargeHint };
    if (fault) {
      const isLoaded = !session.runner.faultyFiles.includes(form.file);
      return {
        title: (isLoaded ? words.unusual : words.broken)(fault.line),
        hint: isLoaded ? words.unusualHint : words.brokenHint,
      };
    }
    return subject && isTooLarge(subject.slot.node) ? { title: words.tooLarge } : undefined;
  });
  let help = $state.raw<DOMStringMap>();

  /** A click in any other panel leads to its definition, and to the row or block within it. */
  async function goTo(place: Place | undefined) {
    const offset = form.offsetOf(place);
    form.pointedAt = offset ?? null;
    const found = form.subjects.findLast(({ slot }) => offset !== undefined && slot.holds(offset));
    if (found) form.chosen = found.slot.id;
    await tick();
    [...(form.element?.querySelectorAll('.pointed') ?? [])].at(-1)?.scrollIntoView({ block: 'nearest' });
  }

  returnTo(form, (place) => void goTo(place));
  watch(
    () => session.selection.revealed?.place,
    (place) => place && void goTo(place),
  );

  function explain({ target }: Event) {
    help = target instanceof Element ? target.closest<HTMLElement>('[data-help]')?.dataset : undefined;
  }
</script>

<div
  class="form"
  data-edits-draft
  role="presentation"
  bind:this={form.element}
  onfocusin={explain}
  onpointerover={explain}
>
  <SubjectBar />
  {#if obstacle}
    <Empty icon={FileWarning} {...obstacle}>
      <button class="button outlined" onclick={() => form.showInText(fault && { from: form.tree.faultAt ?? 0 })}>
        {words.showText}
      </button>
    </Empty>
  {:else if subject}
    {const { slot, shape, name } = $derived(subject)}
    {#key `${form.file}${slot.id}`}
      <div class="scroll" role="form" aria-label={name} data-slot={slot.id}>
        {#if slot.path.length > 0}<Problems {slot} />{/if}
        {#if shape.kind === 'record'}
          {const beside = $derived(slot.path.length === 0 ? language.file : undefined)}
          <RecordForm written={new Written(language, language.record(shape.record), slot, { beside })} />
        {:else}
          <ValueEditor {slot} {shape} label={name} />
        {/if}
      </div>
    {/key}
    <HelpBar title={help?.title} help={help?.help ?? words.hint} />
  {:else}
    <Empty icon={Shapes} title={words.empty} hint={words.emptyHint}>
      {#each NEW_KINDS.slice(0, 3) as kind (kind)}
        <button class="button outlined" onclick={() => askForDefinition(form, kind)}>
          <Icon icon={Plus} />{words.newOf(words.kinds[kind] ?? kind)}
        </button>
      {/each}
    </Empty>
  {/if}
</div>

<style>
  .form {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .scroll {
    position: relative;
    padding: 8px 6px 48px 10px;
    scroll-padding: 24px;
  }
</style>
