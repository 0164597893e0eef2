<script lang="ts">
  import { t } from '../../../base/text/index.js';
  import type { Fight } from '../fight.svelte.js';
  import { device, type Hands } from '../input/hands.svelte.js';
  import { playerIn } from '../roster.js';
  import AbilityCard from './AbilityCard.svelte';
  import Slot from './Slot.svelte';
  import Vitals from './Vitals.svelte';

  const { fight, hands }: { fight: Fight; hands: Hands } = $props();
  const isTouch = $derived(device.kind === 'touch');
  const refused = $derived(fight.hud?.refused);
  const casts = $derived(playerIn(fight.hud)?.casts);
  const previewed = $derived(isTouch ? undefined : hands.slots.find(({ name }) => name === hands.previewed));
</script>

<div class={['dock', { touch: isTouch }]}>
  <div class="above">
    {#if previewed}<div class="card floating"><AbilityCard ability={previewed} /></div>{/if}
    <p role="status">
      {#if refused}<span class="plate bad">{refused.ability}: {refused.reason}</span>{/if}
    </p>
  </div>
  {#if !isTouch}<Vitals {fight} />{/if}
  <div class="slots" role="group" aria-label={t.play.hotbar(fight.unitName ?? '')}>
    {#each hands.slots as ability, index (ability.name)}
      {const timer = $derived(casts?.find(({ name }) => name === ability.name)?.timer)}
      <Slot {ability} {index} {hands} {timer} isRefused={refused?.ability === ability.name} />
    {/each}
  </div>
</div>

<style>
  .dock {
    --vitals: 100%;
    position: relative;
    display: grid;
    gap: 10px;
    min-width: 240px;
  }

  .slots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 9px;
  }

  .above {
    position: absolute;
    bottom: calc(100% + 8px);
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: min(360px, 94cqw);
    translate: -50%;
  }

  .card {
    width: 100%;
    max-height: 55cqh;
    padding: 10px 12px;
    overflow: hidden;
  }

  span {
    display: block;
    padding: 3px 10px;
    font-weight: 600;
  }

  .touch {
    justify-self: end;
    min-width: 0;
    margin: 0 4px 6px;
  }

  /* The first is under the thumb, and the others fan out from it. */
  .touch .slots {
    flex-flow: row-reverse wrap-reverse;
    justify-content: flex-start;
    align-items: flex-start;
    gap: 8px;
    max-width: 206px;
  }

  .touch .above {
    right: 0;
    left: auto;
    justify-items: end;
    translate: none;
  }
</style>
