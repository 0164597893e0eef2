<script lang="ts">
  import { ChevronDown, ChevronRight } from 'lucide';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { brief, lastPart } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import type { Lanes } from './lanes.svelte.js';
  import { valueAt } from '../../engine/records.js';
  import type { Row } from './rows.js';

  const { run, row, lanes }: { run: RunView; row: Row; lanes: Lanes } = $props();
  const session = useSession();
  const { selection } = session;

  const unit = $derived(run.unitName(row.unit));
  const value = $derived(
    'index' in row && row.lane.kind === 'attribute' && valueAt(run.laneData(row.index), session.readingTick)?.current,
  );
</script>

<div style:top="{row.top}px" style:height="{row.height}px">
  {#if row.lane}
    {const { lane } = $derived(row)}
    <button
      class={['row lane', { lit: selection.lit === lane.name }]}
      data-tip={session.describe(lane.kind, lane.name)}
      onclick={() => session.selectLane(run, lane)}
    >
      <Icon {...styleOf(lane.kind, lane)} size={13} />
      <span class="grow clip">{lastPart(lane.name)}</span>
      {#if typeof value === 'number'}<span class="muted number">{run.reading(lane.name, value, brief)}</span>{/if}
    </button>
  {:else}
    {const { open } = $derived(row)}
    <button
      class={['row unit', { open }]}
      aria-current={selection.unit === unit}
      aria-expanded={open}
      aria-label={t.timeline.lanesOf(unit)}
      onclick={() => lanes.folds.set(unit, !open)}
    >
      <Icon icon={open ? ChevronDown : ChevronRight} size={12} color="var(--muted)" />
      <UnitBadge {run} unit={row.unit} />
      <span class="clip">{unit}</span>
    </button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    left: 0;
    width: calc(var(--labels) - 1px);
  }

  button {
    height: 100%;
    padding: 0 6px;
  }

  .lane {
    padding-left: clamp(8px, 3cqw, 26px);
    box-shadow: inset 0 -1px var(--grid);
    font-size: 12px;
  }

  .unit {
    gap: 5px;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }

  .open {
    border: 0;
    background: var(--raised);
  }

  .number {
    font-size: 11px;
  }
</style>
