<!-- The card of what is being edited, or of what is chosen here. -->
<script lang="ts">
  import { FileText, IdCard } from 'lucide';
  import { askProject } from '../../engine/editor-client.js';
  import { useSession } from '../../state/session.svelte.js';
  import { styleOf } from '../../state/views/style.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { Answer } from '../../state/cards/answer.svelte.js';
  import { words as cardWords } from '../../state/cards/words.js';
  import CardBody from '../../state/cards/CardBody.svelte';
  import { entryWords } from './entry-words.js';
  import { openSheets } from './open-sheets.js';
  import { keyOf, KINDS, subjectAt, subjectsIn } from './subjects.js';
  import { words } from './words.js';

  const { followsForms }: { followsForms: boolean } = $props();
  const session = useSession();

  const subjects = $derived(subjectsIn(session.runner.info?.definitions ?? []));
  const pointed = $derived.by(() => {
    const { cursor } = session.draft;
    const found = followsForms ? session.formSubject : cursor && subjectAt(subjects, cursor);
    return KINDS.some((kind) => kind === found?.kind) && found ? keyOf(found) : undefined;
  });

  let chosen = $state<string>();
  $effect.pre(() => {
    if (pointed) chosen = pointed;
  });

  const subject = $derived(
    subjects.find((each) => keyOf(each) === chosen) ??
      subjects.find(({ place }) => place?.file === session.draft.shownFile) ??
      subjects.find(({ place }) => place && session.draft.has(place.file)),
  );
  // Apart, so that a definition which is only sent again asks nothing anew.
  const kind = $derived(subject?.kind);
  const name = $derived(subject?.name);
  const level = $derived(session.options.level);
  let preset = $state('');

  const answer = new Answer(session, () => {
    if (!kind || !name) return undefined;
    const question = [kind, name, { preset, level }] as const;
    return (files) => askProject(files, 'card', ...question);
  });
  const card = $derived(answer.value);
</script>

{#if subject}
  {const { color, icon } = $derived(styleOf(subject.kind === 'effect' ? 'effect' : 'ability', subject))}
  <div class="card" aria-busy={answer.isPending}>
    <div class="head">
      <Icon {icon} size={16} {color} />
      <select
        class="name"
        aria-label={words.subject}
        value={keyOf(subject)}
        onchange={(event) => (chosen = event.currentTarget.value)}
      >
        {#each KINDS as group (group)}
          <optgroup label={words.kinds[group]}>
            {#each subjects.filter((each) => each.kind === group) as each (each.name)}
              <option value={keyOf(each)}>{each.name}</option>
            {/each}
          </optgroup>
        {/each}
      </select>
      <span class="muted grow clip">{card?.sort}</span>
      {#if card && card.presets.length > 1}
        <select
          class="field"
          aria-label={words.owner}
          data-tip={words.owner}
          value={card.preset}
          onchange={(event) => (preset = event.currentTarget.value)}
        >
          {#each card.presets as each (each)}<option>{each}</option>{/each}
        </select>
      {:else if card?.sort}
        <span class="muted clip" data-tip="{words.owner} {card.preset || words.plainUnit}">
          {card.preset || words.plainUnit}
        </span>
      {/if}
      <IconButton icon={FileText} label={entryWords.sheets} onclick={() => openSheets(session)} />
    </div>
    {#if answer.failure}<p class="warn" role="status">{answer.failure}</p>{/if}
    {#if card?.name === subject.name}<CardBody {card} {level} place={subject.place} />{/if}
  </div>
{:else}
  <Empty
    icon={IdCard}
    title={words.empty}
    hint={session.runner.load?.info.ok === false ? cardWords.broken : words.emptyHint}
  />
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 4px 10px 10px;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-right: -4px;
  }

  select {
    max-width: 45%;
    text-overflow: ellipsis;
  }

  .name {
    height: var(--control);
    font-size: 14px;
    font-weight: 600;
    field-sizing: content;
  }
</style>
