<script lang="ts">
  import type { TagGrant } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import GrantLink from '../../state/views/GrantLink.svelte';
  import { tagTree } from './tag-tree.js';

  const MOST_GRANTS_SHOWN = 6;

  const { run, unit, grants }: { run: RunView; unit: string; grants: readonly TagGrant[] } = $props();
  const session = useSession();
</script>

{#each tagTree(grants) as { tag, parts, depth, count, grants: own } (tag)}
  {const definition = $derived(session.definition('tag', tag))}
  <div class={['row', { lit: session.selection.lit === tag }]} style:padding-left="{10 + depth * 14}px">
    <button
      class="tag"
      data-tip={session.describe('tag', tag)}
      onclick={() => session.selectNamed(unit, tag, own[0]?.place ?? definition?.place ?? null)}
    >
      <Icon {...styleOf('tag', definition ?? { name: tag })} size={12} />
      {parts.join(' › ')}
      <span class="muted">{t.times(count)}</span>
    </button>
    {#each own.slice(0, MOST_GRANTS_SHOWN) as grant, index (index)}<GrantLink {run} {grant} />{/each}
  </div>
{/each}

<style>
  .row {
    flex-wrap: wrap;
    gap: 0 10px;
  }

  .row > :global(.link) {
    margin-left: 19px;
  }

  .tag {
    display: flex;
    align-items: center;
    gap: 7px;
    min-height: 24px;
    margin-right: auto;
  }
</style>
