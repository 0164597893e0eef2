<!-- Why a unit does what it does at the playhead: each line of its rotation, and what stands in its way. -->
<script lang="ts">
  import type { UnitState } from '#engine';
  import { styleOf } from '../../state/views/style.js';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import CheckList from './CheckList.svelte';
  import WhyEvent from './WhyEvent.svelte';

  const session = useSession();
  // The selected unit is the one whose hotbar is up, so its state has been fetched already.
  const { state } = usePlayer();
  const death = $derived(state.value?.tags.find(({ kind }) => kind === 'death')?.event ?? null);

  function verdict({ present, alive, rotation, busy }: UnitState): string {
    if (!present) return t.why.gone;
    if (!alive) return t.why.dead;
    if (rotation.length === 0) return t.why.noRotation;
    return busy ? t.why.busy : t.why.idle;
  }
</script>

{#if state.answer && death !== null}
  <WhyEvent run={state.answer.run} id={death} />
{:else if state.answer}
  {const { run, value, args } = $derived(state.answer)}
  {const [unit, tick] = $derived(args)}
  <h3>
    <UnitBadge {run} {unit} />{run.unitName(unit)}
    <span class="muted grow">{t.watcher.at(run.seconds(tick))}</span>
    <PlaceLink place={run.units[unit]?.place ?? null} />
  </h3>
  <p class="note muted">{verdict(value)}</p>
  <ol aria-label={t.why.rotation}>
    {#each value.alive ? value.rotation : [] as { ability, checks, place }, index (index)}
      {const failed = $derived(checks.filter(({ passed }) => !passed))}
      <li>
        <p class="row">
          <span class="muted">{index + 1}</span>
          <Icon {...styleOf('ability', session.definition('ability', ability) ?? { name: ability })} size={13} />
          <strong class="grow clip">{ability}</strong>
        </p>
        <div>
          {#if failed.length > 0}<CheckList {run} checks={failed} />{:else}<p class="row good">{t.why.ready}</p>{/if}
        </div>
        <PlaceLink {place} />
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(90px, 28%) 1fr auto;
    align-items: start;
    padding-right: 10px;
  }

  strong {
    font-weight: 600;
  }
</style>
