<!-- The player's health, shield and resources. -->
<script lang="ts">
  import { brief, lastPart } from '../../../base/text/format.js';
  import { clamp } from '../../../base/math.js';
  import { colorOf } from '../../../state/views/colors.js';
  import type { Fight } from '../fight.svelte.js';
  import { playerIn } from '../roster.js';

  const MOST_BARS = 4;
  const LOW_HEALTH = 0.3;

  const { fight }: { fight: Fight } = $props();
  const unit = $derived(playerIn(fight.hud));
  const spent = $derived(fight.hud?.hotbar.flatMap(({ costs }) => costs.map(({ attribute }) => attribute)) ?? []);
  /** Without a resource that is full, and that nothing costs. */
  const bars = $derived(
    unit?.bars
      .filter(({ name, current, max }, index) => index === 0 || current !== max || spent.includes(name))
      .slice(0, MOST_BARS) ?? [],
  );
  /** A figure that crept by hundredths would be laid out again all the time, and could not be read. */
  const figure = (value: number) => brief(value < 2 ? value : Math.floor(value));
</script>

<div class="vitals">
  {#each bars as { name, current, max }, index (name)}
    {const share = $derived(clamp(max ? current / max : 1, 0, 1).toFixed(2))}
    {const shield = $derived(index === 0 && unit?.shield ? ` + ${figure(unit.shield)}` : '')}
    {const text = $derived(`${figure(current)}${shield}${max === null ? '' : ` / ${figure(max)}`}`)}
    <div
      role="meter"
      aria-label={name}
      aria-valuenow={Number(share)}
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuetext={text}
      style:--color={index > 0 ? colorOf(name) : Number(share) < LOW_HEALTH ? 'var(--bad)' : 'var(--good)'}
    >
      <i style:scale="{share} 1"></i><span>{lastPart(name)}</span><span>{text}</span>
    </div>
  {/each}
</div>

<style>
  .vitals {
    display: grid;
    gap: 3px;
    width: var(--vitals, min(200px, 46cqw));
  }

  [role='meter'] {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 16px;
    padding: 0 7px;
    border: 1px solid color-mix(in srgb, var(--color) 60%, transparent);
    border-radius: 5px;
    background: var(--panel);
    font-size: 10.5px;
    font-weight: 600;
    white-space: nowrap;
    contain: strict;
  }

  [role='meter']:first-child {
    height: 21px;
    font-size: 12px;
  }

  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: color-mix(in srgb, var(--color) 38%, transparent);
    transform-origin: left;
  }
</style>
