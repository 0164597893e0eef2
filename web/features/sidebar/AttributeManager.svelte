<!-- The attribute sets, and the unit variables. -->
<script lang="ts">
  import { Ellipsis, Plus, Variable } from 'lucide';
  import type { OutlineEntry } from '#engine';
  import { outlineOf } from '../../state/names/outline.svelte.js';
  import { ownName } from '../../engine/own-name.js';
  import type { BuiltInTexts } from '../../engine/protocol.js';
  import { readBuiltIns } from '../../engine/client.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { read } from '../../base/splice/operations.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { actionsOn, create, open, tipOf } from './actions.js';
  import { bodyReader, summaryOf } from './attribute-edits.js';
  import AttributeFields from './AttributeFields.svelte';
  import Details from './Details.svelte';
  import Group from './Group.svelte';
  import Row from './Row.svelte';
  import type { ViewProps } from './view.js';
  import { words } from './words.js';
  import { groupBy } from '../../base/group-by.js';

  const { matches, searching }: ViewProps = $props();
  const session = useSession();
  const outline = outlineOf(session);

  let builtIns = $state.raw<BuiltInTexts>({});
  let chosen = $state('');
  void readBuiltIns().then((texts) => (builtIns = texts));

  const values = $derived([...outline.ofKind('attribute'), ...outline.ofKind('unitVariable')]);
  const found = $derived(
    groupBy(
      values.filter(({ name }) => matches(name)),
      ({ owner }) => owner,
    ),
  );
  // The project's own come first.
  const sets = $derived(outline.ofKind('attributeSet').toReversed());
  const selected = $derived(values.find(({ name }) => name === chosen));
  const bodyOf = bodyReader((file) => builtIns[file] ?? session.draft.textOf(file));

  /** A built-in namesake is listed too if the project keeps the two apart. */
  function builtInBody(entry: OutlineEntry): unknown {
    const builtIn = outline.entries.filter(({ isBuiltIn }) => isBuiltIn);
    const isApart = builtIn.some(
      (each) => each !== entry && each.kind === 'attribute' && each.written === entry.written,
    );
    const inUse = isApart ? [] : [...new Set(builtIn.flatMap(({ place }) => builtIns[place?.file ?? ''] ?? []))];
    return inUse.map((text) => read(text, ['AttributeSets', 'Core', entry.written])).find((body) => body !== undefined);
  }

  function choose(entry: OutlineEntry) {
    chosen = entry.name;
    if (!entry.isBuiltIn) open(session, entry);
  }
</script>

{#snippet row(entry: OutlineEntry)}
  <Row
    name={entry.name}
    text={ownName(entry)}
    {...entry.owner
      ? styleOf('attribute', { ...entry, name: entry.written })
      : { icon: Variable, color: 'var(--muted)' }}
    tip={tipOf(entry)}
    faint={entry.isBuiltIn}
    current={chosen === entry.name}
    actions={() => actionsOn(session, entry)}
    onchoose={() => choose(entry)}
  >
    {summaryOf(bodyOf(entry))}
  </Row>
{/snippet}

<button class="button" onclick={() => void create(session, 'attributeSet')}>
  <Icon icon={Plus} />{words.add.attributeSet}
</button>
<div class="scroll" aria-busy={!outline.ready}>
  {#each sets as set (set.name)}
    {const label = $derived(words.actionsOn(set.name))}
    <Group
      title={set.name}
      items={found.get(set.name) ?? []}
      {searching}
      {row}
      add={{ label: words.addTo(words.add.attribute, set.name), run: () => void create(session, 'attribute', set) }}
    >
      {#if !set.isBuiltIn}
        <IconButton
          icon={Ellipsis}
          {label}
          class="muted"
          aria-haspopup="menu"
          onclick={(event) => overlays.openMenu(event, label, actionsOn(session, set))}
        />
      {/if}
    </Group>
  {/each}
  <Group
    title={words.groups.unitVariable}
    items={found.get('') ?? []}
    {searching}
    {row}
    add={{ label: words.add.unitVariable, run: () => void create(session, 'unitVariable') }}
  />
  {#if searching && found.size === 0}<Empty hint={words.nothingFound} />{/if}
</div>
{#if selected}
  <Details
    entry={selected}
    lists={[{ title: words.usedBy, roles: ['names', 'sets', 'guess'], none: words.nobodyUses }]}
    onclose={() => (chosen = '')}
  >
    <AttributeFields entry={selected} body={bodyOf(selected)} builtInBody={builtInBody(selected)} />
  </Details>
{/if}

<style>
  button {
    align-self: start;
    margin: 0 4px 2px;
  }
</style>
