<!-- One fight, with its controls. Whoever shows it makes it anew for each choice. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { describeFailure } from '../../engine/connection.js';
  import type { StoppedFight } from '../../state/play/played.svelte.js';
  import { useSession, type PlayChoice } from '../../state/session.svelte.js';
  import { notices } from '../../ui/notices.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import Battlefield from './Battlefield.svelte';
  import { Fight } from './fight.svelte.js';
  import CardsDialog from './hud/CardsDialog.svelte';
  import Failure from './hud/Failure.svelte';
  import Help from './hud/Help.svelte';
  import Hotbar from './hud/Hotbar.svelte';
  import Meter from './hud/Meter.svelte';
  import News from './hud/News.svelte';
  import Stick from './hud/Stick.svelte';
  import TopBar from './hud/TopBar.svelte';
  import Vitals from './hud/Vitals.svelte';
  import { Pad } from './input/gamepad.js';
  import { device, Hands } from './input/hands.svelte.js';
  import { keyboard } from './input/keyboard.js';
  import { words } from './words.js';

  /** A page that is going cannot wait for the engine, so what a reload is to find is set aside beforehand. */
  const SET_ASIDE_EVERY_MS = 3000;

  /** `children` are more buttons for the top bar. */
  const { onkept, children }: { onkept?: () => void; children?: Snippet } = $props();
  const session = useSession();
  const { live, options, draft } = session;
  const fight = new Fight({ files: draft.files, options }, live ?? {});
  const hands = new Hands(fight);
  const choice: PlayChoice = $derived({ ...live, unit: fight.unitName ?? live?.unit });
  const isDecided = $derived(fight.hud !== undefined && fight.hud.state !== 'fighting');
  let showsCards = $state(false);
  let isEnding = false;

  const pad = new Pad(hands, restart);

  /** Ends the fight, and hands it on unless nothing was played, or the screen has gone meanwhile. */
  async function end(then: (played: StoppedFight | undefined) => void) {
    if (isEnding) return;
    isEnding = true;
    const complain = (error: unknown) => notices.show(describeFailure(error));
    const played = fight.hasBegun && (await fight.stop().catch(complain));
    if (session.live === live) then(played ? { ...played, choice, options } : undefined);
  }

  function restart(change: PlayChoice = {}) {
    void end((played) => {
      if (played) session.played.setAside(played);
      session.takeControl({ ...choice, ...change });
    });
  }

  function stop(keeps = false) {
    void end((played) => {
      session.live = null;
      if (!played) return;
      session.played.show(played);
      if (!keeps) return;
      session.played.keep();
      onkept?.();
    });
  }

  async function setAsideSoFar() {
    // The next step tells of a failure.
    const played = await fight.soFar().catch(() => undefined);
    if (played && !isEnding && session.live === live) session.played.setAside({ ...played, choice, options });
  }

  $effect(() => {
    if (!fight.hasBegun) return;
    if (fight.isPaused) return void setAsideSoFar();
    const timer = setInterval(() => void setAsideSoFar(), SET_ASIDE_EVERY_MS);
    return () => clearInterval(timer);
  });
  watch(
    () => draft.files,
    (files) => void fight.reload(files),
  );
  // A fight that could not start tries again with each new text.
  const firstFiles = draft.files;
  $effect(() => {
    if (fight.failure && !fight.hasBegun && draft.files !== firstFiles) untrack(restart);
  });
  onDestroy(() => fight.release());

  /** A click on any button leaves the keys with the fight. An embed takes them only once it has been clicked. */
  function holdFocus(screen: HTMLElement) {
    const isFree = document.activeElement === document.body && (window === top || document.hasFocus());
    if (isFree) screen.focus();
    screen.addEventListener('contextmenu', (event) => event.preventDefault());
    screen.addEventListener('mousedown', (event) => {
      event.preventDefault();
      screen.focus();
    });
    screen.addEventListener('pointerdown', (event) => event.pointerType === 'touch' && (device.kind = 'touch'), true);
  }

  function showCards() {
    hands.pause();
    showsCards = true;
  }

  const commands = { Escape: () => stop(), Enter: () => (isDecided ? restart() : fight.resume()) };
</script>

<svelte:document onvisibilitychange={() => document.hidden && hands.pause()} />

<!-- It takes the keys, so the keyboard needs a stop here. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="screen"
  role="application"
  tabindex="0"
  aria-label={words.title}
  {@attach holdFocus}
  {@attach keyboard(hands, commands)}
>
  <Battlefield {fight} {hands} {pad} />
  {#if device.kind === 'touch' && fight.hud}<Stick {hands} />{/if}
  <div class="top">
    <TopBar {fight} {hands} {choice} {restart} stop={() => stop()} {showCards} {children} />
    <div class="under">
      {#if device.kind === 'touch'}<Vitals {fight} />{/if}
      {#if choice.training && fight.hud}<Meter meter={fight.hud.meter} />{/if}
    </div>
    <News {fight} restart={() => restart()} {stop} />
  </div>
  {#if fight.failure}
    <Failure reason={fight.failure} unit={live?.unit} {restart} />
  {:else if fight.hud}
    <div class="bottom">
      {#if fight.isPaused && hands.previewed === null}<Help {fight} {hands} />{/if}
      <Hotbar {fight} {hands} />
    </div>
  {/if}
</div>
{#if showsCards}<CardsDialog slots={hands.slots} onclose={() => (showsCards = false)} />{/if}

<style>
  .screen {
    position: relative;
    height: 100%;
    outline: none;
    background: var(--canvas);
    container-type: size;
    contain: strict;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .top,
  .bottom {
    position: absolute;
    inset-inline: max(8px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-right));
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }

  .top {
    top: 8px;
  }

  .bottom {
    bottom: max(12px, env(safe-area-inset-bottom));
  }

  .under {
    display: flex;
    align-items: start;
    gap: 8px;
    width: 100%;
  }

  /* There is room for the news between the corners. */
  @container (width > 720px) {
    .under {
      position: absolute;
      top: calc(var(--control) + 18px);
    }
  }

  .screen :global(.plate) {
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  .screen :global(button) {
    pointer-events: auto;
  }
</style>
