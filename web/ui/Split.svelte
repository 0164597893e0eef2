<!-- Two panes with a divider that moves by pointer or keys, and remembers where it was left. -->
<script lang="ts">
  import { setContext, type Snippet } from 'svelte';
  import { t } from '../base/text/index.js';
  import { clamp } from '../base/math.js';
  import { recall, remember } from '../base/storage/settings.js';
  import { preventFlings } from './gestures.js';
  import { IN_SPLIT, maximised } from './maximised.svelte.js';

  interface Props {
    name: string;
    stacked?: boolean;
    /** The first pane's share, in percent. */
    initial: number;
    first: Snippet;
    second: Snippet;
  }

  const LEAST = 10;
  const MOST = 90;
  const KEY_STEPS: Record<string, number> = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

  const { name, stacked = false, initial, first, second }: Props = $props();

  let share = $derived(clamp(Number(recall(`split.${name}`)) || initial, LEAST, MOST));
  let frame: HTMLElement;
  const panes = $state<(HTMLElement | null)[]>([]);
  /** Which of the two holds the maximised pane; -1 if neither does. */
  const filling = $derived(panes.findIndex((pane) => pane?.contains(maximised.pane ?? null)));

  setContext(IN_SPLIT, true);

  function resize(to: number) {
    share = clamp(to, LEAST, MOST);
    remember(`split.${name}`, String(share));
  }

  function onpointermove(event: PointerEvent & { currentTarget: Element }) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = frame.getBoundingClientRect();
    resize(100 * (stacked ? (event.clientY - box.top) / box.height : (event.clientX - box.left) / box.width));
  }

  function onkeydown(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(share + step);
  }
</script>

{#snippet pane(index: number, content: Snippet)}
  <div class={['pane', { filling: filling === index }]} inert={filling === 1 - index} bind:this={panes[index]}>
    {@render content()}
  </div>
{/snippet}

<div class={['split', { stacked, filled: filling >= 0 }]} style:--share="{share}%" bind:this={frame}>
  {@render pane(0, first)}
  <!-- A separator that takes the focus is a widget in ARIA, which Svelte's check does not know. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    role="separator"
    tabindex="0"
    aria-label={t.resize}
    aria-orientation={stacked ? 'horizontal' : 'vertical'}
    aria-valuenow={Math.round(share)}
    aria-valuemin={LEAST}
    aria-valuemax={MOST}
    onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
    ondblclick={() => resize(initial)}
    {onpointermove}
    {onkeydown}
    {@attach preventFlings}
  ></div>
  {@render pane(1, second)}
</div>

<style>
  .split {
    --first: var(--share);
    display: grid;
    grid-template: 'first divider second' 100% / var(--first) 1px 1fr;
    height: 100%;
  }

  .stacked {
    grid-template: 'first' var(--first) 'divider' 1px 'second' 1fr / 100%;
  }

  /* Whole pixels keep the canvases crisp. */
  @supports (width: round(1%, 1px)) {
    .split {
      --first: round(var(--share), 1px);
    }
  }

  .pane {
    grid-area: first;
    contain: strict;
  }

  .pane:last-child {
    grid-area: second;
  }

  .pane.filling {
    grid-area: 1 / 1 / -1 / -1;
  }

  .filled > :not(.filling) {
    visibility: hidden;
  }

  [role='separator'] {
    position: relative;
    z-index: 3;
    grid-area: divider;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }

  .stacked > [role='separator'] {
    cursor: row-resize;
  }

  [role='separator']::after {
    content: '';
    position: absolute;
    inset: 0 -3px;
  }

  .stacked > [role='separator']::after {
    inset: -3px 0;
  }

  [role='separator']:is(:hover, :focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
</style>
