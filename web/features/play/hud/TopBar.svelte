<script lang="ts">
  import { ChevronDown, IdCard, Pause, Play, RotateCcw, Square, Target, Wifi } from 'lucide';
  import type { Snippet } from 'svelte';
  import { unitNamesOf } from '../../../state/play/unit-names.js';
  import { useSession, type PlayChoice } from '../../../state/session.svelte.js';
  import SoundButton from '../../../state/sound/SoundButton.svelte';
  import { unitStyle } from '../../../state/views/style.js';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { overlays } from '../../../ui/overlays.svelte.js';
  import type { Fight } from '../fight.svelte.js';
  import type { Hands } from '../input/hands.svelte.js';
  import { words } from '../words.js';

  interface Props {
    fight: Fight;
    hands: Hands;
    choice: PlayChoice;
    restart: (change?: PlayChoice) => void;
    stop: () => void;
    showCards: () => void;
    children: Snippet | undefined;
  }

  const { fight, hands, choice, restart, stop, showCards, children }: Props = $props();
  const session = useSession();

  function chooseUnit(event: MouseEvent) {
    const { run } = session;
    if (!run) return;
    hands.pause();
    const items = unitNamesOf(run).map((unit) => ({
      label: unit,
      ...unitStyle(run, run.unitNamed(unit) ?? 0),
      run: () => restart({ unit }),
    }));
    overlays.openMenu(event, words.changeUnit, items);
  }
</script>

<div class="bar">
  <div class="plate">
    <button class="button" aria-keyshortcuts="Escape" data-tip={`${words.stopHint}\nEscape`} onclick={stop}>
      <Icon icon={Square} size={13} />{words.stop}
    </button>
    <button class="button unit" aria-haspopup="menu" data-tip={words.changeUnit} onclick={chooseUnit}>
      <span class="unseen">{words.changeUnit}: </span><span class="clip">{choice.unit}</span>
      <Icon icon={ChevronDown} size={13} />
    </button>
    <IconButton icon={RotateCcw} label={words.restart} onclick={() => restart()} />
    <button
      class="button"
      aria-pressed={choice.training === true}
      data-tip={`${words.training}\n${words.trainingHint}`}
      onclick={() => restart({ training: !choice.training })}
    >
      <Icon icon={Target} size={15} /><span class="optional">{words.training}</span>
    </button>
    {#if typeof fight.hud?.latency === 'number'}
      <span class="button muted number" data-tip={words.latencyHint}>
        <Icon icon={Wifi} size={15} />{words.latency(Math.round(fight.hud.latency * 1000))}
      </span>
    {/if}
  </div>
  <div class="plate tools">
    <IconButton
      icon={fight.isPaused ? Play : Pause}
      label={fight.isPaused ? words.resume : words.pause}
      keys="P"
      onclick={() => hands.togglePause()}
    />
    <IconButton icon={IdCard} label={words.cards} aria-haspopup="dialog" onclick={showCards} />
    <SoundButton />
    {@render children?.()}
  </div>
</div>

<style>
  .bar {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    width: 100%;
  }

  .plate {
    display: flex;
    min-width: 0;
    padding: 3px;
  }

  .tools {
    flex: none;
  }

  .unit {
    flex: 0 1 auto;
    gap: 3px;
    max-width: 180px;
    font-weight: 600;
  }

  @container (width < 560px) {
    .bar :global(.optional) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
