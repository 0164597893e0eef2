<!-- An attribute's fields, as the engine's schema lists them; for a unit variable, its value. -->
<script lang="ts">
  import type { FieldSchema, OutlineEntry } from '#engine';
  import { outlineOf } from '../../state/names/outline.svelte.js';
  import { withFile } from '../../base/splice/text-edits.js';
  import { words as assistWords } from '../../state/names/words.js';
  import { unmarked } from '../../base/text/help-text.js';
  import { readSchema } from '../../engine/editor-client.js';
  import { useSession } from '../../state/session.svelte.js';
  import { setValue } from '../../base/splice/operations.js';
  import { notices } from '../../ui/notices.svelte.js';
  import { fieldOf, hasField, summaryOf, valueOf, withField } from './attribute-edits.js';
  import { homeOf } from './definitions.js';
  import { words } from './words.js';
  import { readTyped } from '../../base/splice/typed.js';
  import { unreadable } from '../../state/document/unreadable.js';
  import { markUncommitted } from '../../ui/uncommitted.js';

  interface Props {
    entry: OutlineEntry;
    body: unknown;
    /** What the prelude or a library writes for the attribute that this one changes. */
    builtInBody: unknown;
  }

  const { entry, body, builtInBody }: Props = $props();
  const session = useSession();
  const outline = outlineOf(session);
  const schema = readSchema().then(({ records }) => records.find(({ name }) => name === 'Attribute'));

  /** A built-in one cannot change, so it is first copied into the project. */
  function edit(change: (text: string, path: OutlineEntry['path']) => string | null) {
    const { files, shownFile } = session.draft;
    const kind = entry.owner ? 'attribute' : 'unitVariable';
    const file = entry.isBuiltIn ? homeOf(files, shownFile, outline.entries, kind).file : (entry.place?.file ?? '');
    const after = withFile(files, file, (text) => {
      const own = entry.isBuiltIn ? setValue(text, entry.path, valueOf(body), 'block') : text;
      return own === null ? null : change(own, entry.path);
    });
    if (after) session.draft.dispatch({ files: after });
    else notices.show(unreadable(session.draft, file) ?? assistWords.cannotEdit);
    void outline.refresh();
  }
</script>

{#if entry.isBuiltIn}<p class="muted">{words.overrides}</p>{/if}
<div data-edits-draft {@attach markUncommitted}>
  {#if entry.kind === 'unitVariable'}
    <label>
      <span>{assistWords.value}</span>
      <input
        class="field"
        value={summaryOf(body)}
        spellcheck="false"
        onchange={({ currentTarget: { value } }) => edit((text, path) => setValue(text, path, readTyped(value)))}
      />
    </label>
  {:else}
    {#await schema then record}
      {const fields = record?.fields ?? []}
      {const lone = fields.find(({ alone }) => alone)?.name ?? ''}
      {const isGiven = (name: string) => fields.some((field) => field.name === name && fieldOf(body, field) !== '')}
      {const needs = record?.constraints.filter(({ kind }) => kind === 'needs') ?? []}
      {const choices = record?.constraints.filter(({ kind }) => kind !== 'needs') ?? []}
      {const isOpen = ({ name }: FieldSchema) =>
        isGiven(name) || needs.every(({ fields: [first, ...rest] }) => first !== name || rest.some(isGiven))}
      {const rivalsOf = (name: string) =>
        choices.flatMap(({ fields }) =>
          fields.includes(name) ? fields.filter((it) => it !== name && isGiven(it)) : [],
        )}
      {#each fields.filter(({ shape }) => shape.kind === 'expression' || shape.kind === 'flag') as field (field.name)}
        {const inherited = $derived(field.name === 'Min' || field.name === 'Max' ? fieldOf(builtInBody, field) : '')}
        {const set = (value: string) =>
          edit((text, path) =>
            // A value takes the place of the one that it cannot stand beside, as a Formula does of a Base.
            (value === '' ? [] : rivalsOf(field.name)).reduce(
              (left, rival) => left && withField(left, path, rival, lone, ''),
              withField(text, path, field.name, lone, value === '' && inherited ? null : value),
            ),
          )}
        <label data-tip={`${field.name}\n${unmarked(field.help)}`}>
          <span>{field.name}</span>
          {#if field.shape.kind === 'flag'}
            <input
              type="checkbox"
              disabled={!isOpen(field)}
              checked={fieldOf(body, field) === 'true'}
              onchange={({ currentTarget }) => set(currentTarget.checked ? 'true' : '')}
            />
          {:else}
            <input
              class="field"
              disabled={!isOpen(field)}
              value={hasField(body, field) ? fieldOf(body, field) : inherited}
              spellcheck="false"
              onchange={({ currentTarget }) => set(currentTarget.value.trim())}
            />
          {/if}
        </label>
      {/each}
    {/await}
  {/if}
</div>

<style>
  p,
  div {
    padding: 2px 10px;
  }

  div,
  label {
    display: grid;
    gap: 4px;
  }

  label {
    grid-template-columns: 62px minmax(0, 1fr);
    align-items: center;
    min-height: 24px;
  }

  .field {
    font: 11.5px var(--mono);
  }

  [type='checkbox'] {
    justify-self: start;
    margin: 0;
    accent-color: var(--bright);
  }
</style>
