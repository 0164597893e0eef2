<!-- Every definition, by kind. -->
<script lang="ts">
  import {
    CircleDashed,
    GitBranch,
    MoveRight,
    Play,
    Plus,
    Sigma,
    Swords,
    TrendingUp,
    User,
    Workflow,
    Zap,
  } from 'lucide';
  import type { OutlineEntry } from '#engine';
  import { showUses } from '../../state/names/commands.js';
  import { levelsView } from '../../state/levels-view.svelte.js';
  import { outlineOf } from '../../state/names/outline.svelte.js';
  import { ownName } from '../../engine/own-name.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import { actionsOn, create, open, tipOf, type RowAction } from './actions.js';
  import Group from './Group.svelte';
  import Row from './Row.svelte';
  import type { ViewProps } from './view.js';
  import { words } from './words.js';
  import { groupBy } from '../../base/group-by.js';

  /** Those without an icon here look as their lanes do. */
  const KINDS = [
    ['ability'],
    ['effect'],
    ['scenario', Swords],
    ['preset', User],
    ['projectile', MoveRight],
    ['area', CircleDashed],
    ['branch', GitBranch],
    ['cue'],
    ['calculation', Sigma],
    ['action', Workflow],
    ['damageType', Zap],
  ] as const;
  const ONLY_IN_ABILITIES = ['projectile', 'area', 'branch'] as const;

  const { matches, searching }: ViewProps = $props();
  const session = useSession();
  const outline = outlineOf(session);
  const found = $derived(
    groupBy(
      outline.entries.filter(({ name }) => matches(name)),
      ({ kind }) => kind,
    ),
  );

  function actionsOf(entry: OutlineEntry): RowAction[] {
    const { kind, name, place } = entry;
    const run = { label: words.run, icon: Play, run: () => session.rerun({ scenario: name }) };
    const declare = { label: words.declare, icon: Plus, run: () => void create(session, 'cue', undefined, name) };
    const levels = {
      label: words.byLevel,
      icon: TrendingUp,
      run() {
        levelsView.open(session.draft, name);
        session.page = 'edit';
      },
    };
    const parts = (['effect', ...ONLY_IN_ABILITIES] as const).map((part) => ({
      label: words.add[part],
      icon: Plus,
      run: () => void create(session, part, entry),
    }));
    return [
      ...(kind === 'ability' || kind === 'scenario' ? [run] : []),
      ...(kind === 'preset' && !entry.isBuiltIn ? [levels] : []),
      ...(place ? [] : [declare]),
      ...actionsOn(session, entry),
      ...(kind === 'ability' ? parts : []),
    ];
  }
</script>

<div class="scroll" aria-busy={!outline.ready}>
  {#each KINDS as listed (listed[0])}
    {const [kind] = $derived(listed)}
    {const isPart = $derived(ONLY_IN_ABILITIES.some((part) => part === kind))}
    <Group
      title={words.groups[kind]}
      items={found.get(kind) ?? []}
      searching={searching || (isPart && !found.has(kind))}
      add={isPart ? undefined : { label: words.add[kind], run: () => void create(session, kind) }}
    >
      {#snippet row(entry: OutlineEntry)}
        <Row
          name={entry.name}
          text={ownName(entry)}
          {...listed.length === 2 ? { icon: listed[1], color: 'var(--muted)' } : styleOf(listed[0], entry)}
          tip={tipOf(entry)}
          faint={entry.isBuiltIn || !entry.place}
          current={session.selection.lit === entry.name}
          actions={() => actionsOf(entry)}
          onchoose={() => (entry.place ? open(session, entry) : void showUses(session, entry))}
        >
          {entry.isBuiltIn ? words.builtIn : entry.owner}
        </Row>
      {/snippet}
    </Group>
  {/each}
  {#if searching && !KINDS.some(([kind]) => found.has(kind))}<Empty hint={words.nothingFound} />{/if}
</div>
