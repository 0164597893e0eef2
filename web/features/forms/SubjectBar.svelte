<!-- Chooses the definition that the form shows, and makes new ones. -->
<script lang="ts">
  import { ArrowLeft, Clapperboard, Pencil, Plus, Settings } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import { askForDefinition } from './create.js';
  import { useForm } from './form.svelte.js';
  import { spaced } from './language.js';
  import { definitionNamed, filesWith, lookOf } from './names.js';
  import { renameSubject } from './rename.js';
  import { NEW_KINDS } from './subjects.js';
  import { words } from './words.js';
  import { groupBy } from '../../base/group-by.js';

  const RULES = '/Rules';

  const form = useForm();
  const { session } = form;
  const subject = $derived(form.subject);
  const isNamed = $derived(subject !== undefined && subject.slot.path.length !== 1);
  const listed = $derived(form.subjects.filter(({ slot }) => slot.id !== RULES));
  const sections = $derived([...groupBy(listed, ({ section }) => section)]);
  const look = $derived.by(() => {
    const { kind, name = '' } = subject ?? {};
    if (!kind || kind === 'scenario') return { icon: kind ? Clapperboard : Settings, color: 'var(--muted)' };
    return lookOf(kind, definitionNamed(form, kind, name) ?? { name });
  });

  let visited = $state.raw<{ file: string; id: string }[]>([]);
  const here = $derived(subject && `${form.file}\n${subject.slot.id}`);
  watch(
    () => here,
    () => subject && (visited = [...visited.slice(-20), { file: form.file, id: subject.slot.id }]),
  );

  function open(file: string, id: string) {
    session.draft.shownFile = file;
    form.chosen = id;
  }

  function goBack() {
    const last = visited.at(-2);
    visited = visited.slice(0, -2);
    if (last && session.draft.has(last.file)) open(last.file, last.id);
  }

  /** A project has one set of rules, in whichever file. */
  const choose = (id: string) => open((id === RULES && filesWith(form, 'Rules')[0]?.name) || form.file, id);

  function offerKinds(event: MouseEvent) {
    const items = NEW_KINDS.map((kind) => ({
      label: words.newOf(words.kinds[kind] ?? kind),
      run: () => askForDefinition(form, kind),
    }));
    overlays.openMenu(event, words.newDefinition, items);
  }
</script>

<div class="bar">
  <IconButton icon={ArrowLeft} label={words.back} disabled={visited.length < 2} onclick={goBack} />
  <label class="field grow">
    <Icon {...look} size={15} />
    <select
      class="grow clip"
      aria-label={words.definition}
      value={subject?.slot.id}
      onchange={(event) => choose(event.currentTarget.value)}
    >
      {#each sections as [section, subjects = []] (section)}
        <optgroup label={spaced(section)}>
          {#each subjects as { name, slot }, index (index)}<option value={slot.id}>{name}</option>{/each}
        </optgroup>
      {/each}
      <option value={RULES}>{words.rules}</option>
    </select>
    {#if subject?.kind}<span class="caption">{words.kinds[subject.kind]}</span>{/if}
  </label>
  <IconButton icon={Pencil} label={words.rename} disabled={!isNamed} onclick={() => renameSubject(form)} />
  <IconButton
    icon={Plus}
    label={words.newDefinition}
    aria-haspopup="menu"
    disabled={form.tree.broken}
    onclick={offerKinds}
  />
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    padding: 6px;
    border-bottom: 1px solid var(--line);
  }

  label {
    margin: 0 2px;
  }

  label:focus-within {
    border-color: var(--accent);
  }

  @container (width < 400px) {
    .caption {
      display: none;
    }
  }

  select {
    height: 100%;
    outline: none;
    font-size: 13px;
    font-weight: 600;
  }
</style>
