<!-- One ability on the hotbar. It can always be pressed: a cast that fails is worth recording too. -->
<script lang="ts">
  import type { AbilityState } from '#engine';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import { usePlayer } from '../../state/play/player.svelte.js';

  const { ability, index }: { ability: AbilityState; index: number } = $props();
  const session = useSession();
  const player = usePlayer();

  const { icon, color } = $derived(styleOf('ability', ability));
  const key = $derived(index < 9 ? String(index + 1) : undefined);
  const cooling = $derived(ability.cooldown > 0 && !ability.charges);
</script>

<button
  class={{ cooling, active: ability.active }}
  style:--color={color}
  aria-label={t.play.cast(ability.name)}
  aria-keyshortcuts={key}
  data-key={key}
  data-charges={ability.charges === null ? undefined : t.times(ability.charges)}
  aria-pressed={player.armed?.name === ability.name}
  data-tip={session.describe('ability', ability.name)}
  onclick={() => player.press(ability)}
>
  <Icon {icon} {color} size={18} />
  {#if cooling}<span data-left={ability.cooldown.toFixed(ability.cooldown < 10 ? 1 : 0)}></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 34px;
    border: 1px solid color-mix(in srgb, var(--color) 50%, transparent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 14%, transparent);
    font-weight: 600;
  }

  .cooling {
    background: var(--canvas);
  }

  .cooling :global(svg) {
    margin-bottom: 10px;
    opacity: 0.6;
    scale: 0.8;
  }

  span {
    position: absolute;
    bottom: 0;
    font-size: 11px;
  }

  button:hover,
  .active {
    border-color: var(--color);
    box-shadow: inset 0 0 0 1px var(--color);
  }

  [aria-pressed='true'] {
    outline: 2px solid var(--accent);
  }

  /* The figures are ornament on a button that has a name; the watcher tells them in words. */
  span::before {
    content: attr(data-left);
  }

  button::before,
  button::after {
    position: absolute;
    font-size: 9px;
    line-height: 1;
  }

  [data-key]::before {
    content: attr(data-key);
    top: 1px;
    left: 2px;
  }

  [data-charges]::after {
    content: attr(data-charges);
    top: 1px;
    right: 1px;
  }
</style>
