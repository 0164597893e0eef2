<!-- The controls of whatever is in hand, while the fight waits. -->
<script lang="ts">
  import type { Fight } from '../fight.svelte.js';
  import { buttonOfSlot } from '../input/gamepad.js';
  import { device, type Hands } from '../input/hands.svelte.js';
  import { capOf } from '../input/key-caps.svelte.js';
  import { keysOfSlot } from '../input/keyboard.js';
  import { words } from '../words.js';

  const { fight, hands }: { fight: Fight; hands: Hands } = $props();
  const { help } = words;
  let hasKeys = $state(window === top || document.hasFocus());

  const count = $derived(hands.slots.length);
  const casts = (keyOf: (slot: number) => string | undefined) =>
    Array.from({ length: count }, (_, slot) => keyOf(slot) ?? []).flat();
  const rows: readonly (readonly [keys: readonly string[], text: string])[] = $derived(
    {
      mouse: [
        [['W', 'A', 'S', 'D'].map(capOf), help.walk],
        [casts((slot) => keysOfSlot(slot)[0]).map(capOf), help.cast],
        [count > 0 ? [help.leftClick] : [], help.castChosen],
        [['Esc'], words.stopHint],
      ] as const,
      pad: [
        [[help.leftStick], help.padWalk],
        [[help.rightStick], help.padAim],
        [casts(buttonOfSlot), help.padCast],
      ] as const,
      touch: [
        [[help.stick], help.touchWalk],
        [count > 0 ? [help.tap] : [], help.touchCast],
        [count > 0 ? [help.drag] : [], help.touchAim],
      ] as const,
    }[device.kind].filter(([keys]) => keys.length > 0),
  );
</script>

<svelte:window onfocus={() => (hasKeys = true)} onblur={() => (hasKeys = window === top)} />

<section class={['plate', device.kind, { known: fight.hasBegun }]} aria-label={help.title}>
  <h2>{!hasKeys && device.kind === 'mouse' ? help.clickFirst : fight.hasBegun ? help.paused : help.start}</h2>
  <dl>
    {#each rows as [keys, text] (text)}
      <dt>
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{text}</dd>
    {/each}
  </dl>
</section>

<style>
  section {
    margin-bottom: 6px;
    padding: 10px 16px 12px;
  }

  h2 {
    color: var(--accent);
    font-size: 15px;
    font-weight: 600;
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    gap: 5px 10px;
    margin-top: 8px;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 3px;
  }

  kbd {
    white-space: nowrap;
  }

  @container (height < 560px) {
    .known dl {
      display: none;
    }
  }

  /* Clear of the stick. */
  .touch {
    margin-bottom: 56px;
  }

  /* Between the thumbs. */
  @container (orientation: landscape) and (width > 600px) {
    .touch {
      position: absolute;
      bottom: 0;
      margin: 0;
      max-width: calc(100% - 430px);
    }
  }
</style>
