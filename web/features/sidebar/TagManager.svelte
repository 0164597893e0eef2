<!-- The tree of tags. Dragging one onto another moves it there, in every use. -->
<script lang="ts">
  import { ChevronDown, ChevronRight, Eye, Plus, Tag } from 'lucide';
  import { SvelteSet } from 'svelte/reactivity';
  import { planRename } from '../../state/names/commands.js';
  import { descriptionOf } from '../../state/names/descriptions.svelte.js';
  import { outlineOf } from '../../state/names/outline.svelte.js';
  import { declareTag } from '../../base/splice/tag-declarations.js';
  import { withFile } from '../../base/splice/text-edits.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { notices } from '../../ui/notices.svelte.js';
  import { actionsOn, askToAdd, open, type RowAction } from './actions.js';
  import { homeFile } from './definitions.js';
  import Details from './Details.svelte';
  import Row from './Row.svelte';
  import { isInTree, leafOf, parentOf, tagRows, type TagRow } from './tag-rows.js';
  import type { ViewProps } from './view.js';
  import { words } from './words.js';

  const MOST_ROWS = 400;
  const { matches, searching }: ViewProps = $props();
  const session = useSession();
  const outline = outlineOf(session);
  const folded = new SvelteSet<string>();

  let showsBuiltIn = $state(false);
  let chosen = $state('');
  let dragged = $state<string>();
  let over = $state<string>();

  const tags = $derived(outline.ofKind('tag'));
  const rows = $derived(
    tagRows(tags, (tag) => matches(tag.name) && (showsBuiltIn || tag.uses > 0 || tag.place !== null)).filter(
      ({ entry }) => searching || ![...folded].some((root) => isInTree(parentOf(entry.name), root)),
    ),
  );
  const selected = $derived(tags.find(({ name }) => name === chosen));

  function add(initial: string) {
    const file = homeFile(session.draft.files, session.draft.shownFile, tags);
    // Once one tag is declared, every other draws a warning.
    const others = tags.some(({ place }) => place) ? [] : tags.filter(({ uses, isBuiltIn }) => uses > 0 && !isBuiltIn);
    const namesWith = (name: string) => [...others.map((tag) => tag.name).filter((other) => other !== name), name];
    askToAdd(session, {
      kind: 'tag',
      title: words.add.tag,
      initial,
      hint: words.tagHint + (others.length > 0 ? words.firstTagHint : ''),
      prefix: '',
      file,
      make: (files, name) =>
        withFile(files, file, (text) =>
          namesWith(name).reduce<string | null>((all, each) => declareTag(all, each), text),
        ),
    });
  }

  const actionsOf = ({ entry }: TagRow): RowAction[] => [
    { label: words.addChild, icon: Plus, run: () => add(`${entry.name}.`) },
    ...(entry.place || entry.isBuiltIn ? [] : [{ label: words.declare, icon: Tag, run: () => add(entry.name) }]),
    ...actionsOn(session, entry),
  ];

  async function move(tag: string, parent: string) {
    const name = parent ? `${parent}.${leafOf(tag)}` : leafOf(tag);
    const outcome = await planRename(session, { kind: 'tag', name: tag }, name);
    if (typeof outcome === 'string') return notices.show(outcome);
    outcome();
    folded.delete(parent);
    chosen = name;
  }

  const dropsOn = (parent: string) => ({
    ondragover(event: DragEvent) {
      if (dragged === undefined || isInTree(parent, dragged) || parentOf(dragged) === parent) return;
      event.preventDefault();
      over = parent;
    },
    ondragleave: () => (over = undefined),
    ondrop(event: DragEvent) {
      event.preventDefault();
      if (dragged !== undefined) void move(dragged, parent);
      dragged = over = undefined;
    },
  });
</script>

<div class={['top', { over: over === '' }]} {...dropsOn('')}>
  {#if dragged?.includes('.')}
    <span class="muted">{words.toTop}</span>
  {:else}
    <button class="button" onclick={() => add('')}><Icon icon={Plus} />{words.add.tag}</button>
    <IconButton
      icon={Eye}
      label={words.showBuiltIn}
      aria-pressed={showsBuiltIn}
      onclick={() => (showsBuiltIn = !showsBuiltIn)}
    />
  {/if}
</div>
<div class="scroll" aria-busy={!outline.ready}>
  <ul aria-label={words.titles.tags}>
    {#each rows.slice(0, MOST_ROWS) as row (row.entry.name)}
      {const { name } = $derived(row.entry)}
      <Row
        {name}
        text={row.leaf}
        {...styleOf('tag', row.entry)}
        tip={[descriptionOf(row.entry), words.counts(row.grants, row.tests)].filter(Boolean).join('\n')}
        current={chosen === name}
        style="padding-left: {2 + 12 * row.depth}px; outline: {over === name
          ? '1px dashed var(--accent)'
          : 'none'}; outline-offset: -1px"
        draggable={!row.entry.isBuiltIn}
        ondragstart={() => (dragged = name)}
        ondragend={() => (dragged = over = undefined)}
        {...dropsOn(name)}
        actions={() => actionsOf(row)}
        onchoose={() => {
          chosen = name;
          open(session, row.entry);
        }}
      >
        {#snippet before()}
          {#if row.hasChildren}
            <button
              class="fold muted"
              aria-label={words.expand(name)}
              aria-expanded={!folded.has(name)}
              onclick={() => folded.delete(name) || folded.add(name)}
            >
              <Icon icon={folded.has(name) ? ChevronRight : ChevronDown} size={12} />
            </button>
          {:else}<span class="fold"></span>{/if}
        {/snippet}
        <span class={{ warn: row.grants === 0 && row.tests > 0 && !row.entry.isBuiltIn }}>+{row.grants}</span>
        ?{row.tests}
      </Row>
    {/each}
  </ul>
  {#if rows.length > 0}<p class="legend muted">{words.legend}</p>{/if}
  {#if rows.length > MOST_ROWS}<p class="row muted">{words.narrow(rows.length - MOST_ROWS)}</p>{/if}
  {#if rows.length === 0 && outline.ready}<Empty hint={searching ? words.nothingFound : words.noTags} />{/if}
</div>
{#if selected}
  <Details
    entry={selected}
    lists={[
      {
        title: words.grantedBy,
        roles: ['grants', 'carries'],
        none: selected.isBuiltIn ? words.rulesGrant : words.nobodyGrants,
      },
      { title: words.testedBy, roles: ['tests', 'guess'], none: words.nobodyTests },
    ]}
    onclose={() => (chosen = '')}
  />
{/if}

<style>
  .top {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: calc(var(--control) + 2px);
    margin: 0 4px 2px;
  }

  .top span {
    margin: auto;
  }

  .legend {
    padding: 8px 10px;
    font-size: 11px;
  }

  .over {
    outline: 1px dashed var(--accent);
  }

  .fold {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
  }
</style>
