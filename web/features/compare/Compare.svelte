<script lang="ts">
  import { History, Pin, PinOff } from 'lucide';
  import { AGGREGATIONS } from '../../base/link/link.js';
  import type { Recipe } from '../../engine/protocol.js';
  import { Query } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import MovesTable from './MovesTable.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const session = useSession();
  const { pin, runner } = session;
  const run = $derived(session.run);

  const pinned = new Query('figures', () => pin.run && [pin.run]);
  const present = new Query('figures', () => pin.run && run && [run]);

  function variations({ summary }: RunView): [string, Recipe['options']][] {
    const level = (session.options.level ?? 1) + 1;
    const formulas = AGGREGATIONS.filter((name) => name !== summary.aggregation);
    return [
      [t.compare.level(level), { level }],
      [t.compare.seed(summary.seed + 1), { seed: summary.seed + 1 }],
      ...formulas.map((aggregation): [string, Recipe['options']] => [aggregation, { aggregation }]),
    ];
  }

  function vary(options: Recipe['options']) {
    if (!pin.run) session.togglePin();
    session.rerun(options);
  }
</script>

{#if run}
  <div class="tools">
    <button class="button outlined" data-tip="P" onclick={() => session.togglePin()}>
      <Icon icon={pin.run ? PinOff : Pin} color="var(--accent)" />{pin.run ? t.compare.unpin : t.compare.pin}
    </button>
    {#if !pin.run}
      <button class="button outlined" disabled={!runner.beforeLastEdit} onclick={() => session.pinBeforeLastEdit()}>
        <Icon icon={History} />{t.compare.lastEdit}
      </button>
    {/if}
    <span>
      <span class={pin.run ? 'unseen' : 'muted'}>{t.compare.against}</span>
      {#each variations(run) as [label, options], index (index)}
        <button class="button outlined" onclick={() => vary(options)}>{label}</button>
      {/each}
    </span>
  </div>
  {#if pinned.answer && present.answer}
    <MovesTable pinned={pinned.answer} present={present.answer} />
  {:else if pinned.failure || present.failure}
    <Unanswered query={pinned.failure ? pinned : present} />
  {:else}
    <p class="muted">{pin.run ? t.status.running : t.compare.hint}</p>
  {/if}
{:else}
  <Empty icon={Pin} hint={t.compare.hint} />
{/if}

<style>
  .tools,
  .tools > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 4px;
  }

  .tools {
    column-gap: 10px;
    padding: 6px 10px;
    font-size: 12px;
  }

  p {
    padding: 2px 10px;
  }
</style>
