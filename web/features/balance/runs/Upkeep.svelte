<!-- What each unit's shields took, what it spent, and the time and blows that it lost. -->
<script lang="ts">
  import type { BatchSummary, MeasureKind } from '#engine';
  import { groupBy } from '../../../base/group-by.js';
  import { useSession } from '../../../state/session.svelte.js';
  import UnitBadge from '../../../state/views/UnitBadge.svelte';
  import { useLab } from '../lab.svelte.js';
  import { formatterOf, labelOf } from '../measures/measures.js';
  import Card from '../parts/Card.svelte';
  import { words } from '../words.js';
  import { unitOfEntry } from './colors.js';

  const { summary }: { summary: BatchSummary } = $props();
  const session = useSession();
  const lab = useLab();
  const KINDS: readonly MeasureKind[] = ['absorbed', 'spent', 'starved', 'timeDisabled', 'misses'];

  const shown = $derived(summary.measures.filter(({ kind, statistics }) => KINDS.includes(kind) && statistics.max > 0));
</script>

{#if shown.length > 0}
  <Card title={words.upkeep.title} note={words.upkeep.legend}>
    <div>
      {#each groupBy(shown, ({ owner }) => owner) as [owner, measures] (owner)}
        {const unit = $derived(unitOfEntry(session, owner))}
        <h4 class="row">
          {#if session.run && unit !== undefined}<UnitBadge run={session.run} {unit} />{/if}{owner}
        </h4>
        {#each measures as measure (measure.name)}
          {const isPart = $derived(
            measure.subject !== '' && measures.some(({ kind, subject }) => kind === measure.kind && !subject),
          )}
          <button
            class="row"
            aria-current={measure.name === lab.measure?.name}
            onclick={() => (lab.chosenMeasure = measure.name)}
          >
            <span class={['grow clip', { 'part muted': isPart }]}>
              {isPart ? measure.subject : labelOf({ ...measure, owner: '' })}
            </span>
            <span class="number" data-measure={measure.name}>{formatterOf(measure)(measure.statistics.mean)}</span>
          </button>
        {/each}
      {/each}
    </div>
  </Card>
{/if}

<style>
  div {
    margin-inline: -10px;
  }

  h4 {
    min-height: 28px;
    margin: 0;
    font-weight: 600;
    pointer-events: none;
  }

  button {
    padding-left: 35px;
  }

  .part {
    padding-left: 14px;
  }
</style>
