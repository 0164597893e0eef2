<!-- One ability. A mouse chooses it, a finger aims and casts it, and Enter casts it. -->
<script lang="ts">
  import type { ArenaTimer, HotbarSlot } from '#engine';
  import { brief, lastPart } from '../../../base/text/format.js';
  import { t } from '../../../base/text/index.js';
  import { colorOf } from '../../../state/views/colors.js';
  import { styleOf } from '../../../state/views/style.js';
  import Icon from '../../../ui/Icon.svelte';
  import { buttonOfSlot } from '../input/gamepad.js';
  import { device, type Hands } from '../input/hands.svelte.js';
  import { capOf } from '../input/key-caps.svelte.js';
  import { keysOfSlot } from '../input/keyboard.js';
  import { aimingFinger, finger } from '../input/touch.js';
  import { words } from '../words.js';

  interface Props {
    ability: HotbarSlot;
    index: number;
    hands: Hands;
    /** That of its cast's present wait. */
    timer: ArenaTimer | null | undefined;
    isRefused: boolean;
  }

  const { ability, index, hands, timer, isRefused }: Props = $props();

  const { name, cooldown, fullCooldown, charges, isReady, isActive, isCharging } = $derived(ability);
  const { icon, color } = $derived(styleOf('ability', ability));
  const keys = $derived(keysOfSlot(index).map(capOf));
  const key = $derived({ mouse: keys[0], pad: buttonOfSlot(index), touch: undefined }[device.kind]);
  const cost = $derived(ability.costs.find(({ isAffordable }) => !isAffordable) ?? ability.costs[0]);
  const left = $derived(cooldown > 0 && !charges && !isCharging ? cooldown.toFixed(cooldown < 10 ? 1 : 0) : undefined);
  const charged = $derived(timer?.total ? timer.elapsed / timer.total : 1);
  const filled = $derived(isCharging ? charged : cooldown > 0 ? 1 - cooldown / fullCooldown : undefined);
  const standing = $derived(isCharging ? 'charging' : isReady ? 'ready' : left ? 'cooling' : 'blocked');

  function onclick({ detail }: MouseEvent) {
    const isByKey = detail === 0;
    if (!isByKey && device.kind === 'touch') return;
    if (isByKey || ability.targeting === 'Self') hands.tap(name);
    else hands.choose(name);
  }

  const look = () => (hands.previewed = name);
  const lookAway = () => hands.previewed === name && (hands.previewed = null);
</script>

<button
  class={[standing, { round: device.kind === 'touch', lit: isActive || hands.holds(name), refused: isRefused }]}
  style:--color={color}
  aria-label={`${t.play.cast(name)}: ${words.slot[standing]}`}
  aria-keyshortcuts={keys.join(' ')}
  aria-current={device.kind === 'mouse' && hands.chosen === name}
  {onclick}
  onfocus={look}
  onblur={lookAway}
  onpointerenter={({ pointerType }) => pointerType !== 'touch' && look()}
  onpointerleave={({ pointerType }) => pointerType !== 'touch' && lookAway()}
  {@attach finger((_, { pointerType }) =>
    pointerType === 'touch' ? aimingFinger(hands, ability, index === 0) : undefined,
  )}
>
  <span class="face">
    {#if filled !== undefined}<i style:--filled="{Math.round(100 * filled)}%"></i>{/if}
    <Icon {icon} {color} size={24} />
    <span class="name clip" data-text={lastPart(name)}></span>
    {#if left}<span class="left" data-text={left}></span>{/if}
  </span>
  {#if key}<span class="badge key" data-text={key}></span>{/if}
  {#if cost}
    {const ink = $derived(cost.isAffordable ? colorOf(cost.attribute) : 'var(--bad)')}
    <span class="badge cost" style:color={ink} data-text={brief(cost.amount)}></span>
  {/if}
  {#if charges}<span class="badge" data-text={t.times(charges)}></span>{/if}
</button>

<style>
  button {
    position: relative;
    width: 58px;
    height: 58px;
    border-radius: 11px;
    touch-action: none;
    contain: size layout;
  }

  .round {
    width: 60px;
    height: 60px;
    border-radius: 50%;
  }

  .round:first-child {
    width: 70px;
    height: 70px;
  }

  .face {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: 100%;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: 5px 3px 0;
    border: 1.5px solid color-mix(in srgb, var(--color) 70%, transparent);
    border-radius: inherit;
    background: color-mix(in srgb, var(--color) 16%, var(--panel));
    contain: strict;
  }

  .cooling .face,
  .blocked .face {
    border-color: var(--line);
    background: var(--panel);
  }

  :is(.cooling, .blocked) :global(svg) {
    opacity: 0.3;
  }

  .lit:not(.cooling, .charging) .face {
    border-color: var(--color);
    background: color-mix(in srgb, var(--color) 36%, var(--panel));
    scale: 0.95;
  }

  .charging .face {
    border-color: var(--color);
    background: var(--panel);
    box-shadow: 0 0 14px 2px var(--color);
  }

  .refused .face {
    border-color: var(--bad);
  }

  [aria-current='true'],
  button:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  button:focus-visible {
    outline: 3px solid var(--ink);
  }

  /* It fills as a cooldown runs out, or a charge builds. */
  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: conic-gradient(color-mix(in srgb, var(--color) 36%, transparent) var(--filled), transparent 0);
  }

  /* The figures are ornament on a button whose name says how it stands. */
  [data-text]::before {
    content: attr(data-text);
  }

  .name {
    max-width: 100%;
    font-size: 9.5px;
    line-height: 12px;
  }

  .round .name {
    max-width: 88%;
  }

  .left {
    position: absolute;
    inset: 9px 0 auto;
    font-size: 17px;
    font-weight: 700;
    text-align: center;
  }

  .badge {
    position: absolute;
    top: -4px;
    right: -2px;
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--panel);
    font-size: 10px;
    font-weight: 700;
    line-height: 14px;
  }

  .key {
    right: auto;
    left: -2px;
  }

  .cost + .badge {
    top: 13px;
  }
</style>
