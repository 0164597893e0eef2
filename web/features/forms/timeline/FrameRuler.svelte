<!-- The frames of a timeline. A press or a drag moves the playhead. -->
<script lang="ts">
  import { clamp } from '../../../base/math.js';
  import { preventFlings } from '../../../ui/gestures.js';
  import { follow } from '../follow.js';
  import { words } from '../words.js';

  interface Props {
    frames: number;
    frame: number;
    scale: number;
    onseek: (frame: number) => void;
  }

  const LEAST_LABEL_GAP = 34;
  const STEPS = [1, 2, 5, 10, 15, 30, 60];

  const { frames, frame, scale, onseek }: Props = $props();
  const step = $derived(STEPS.find((it) => it * scale >= LEAST_LABEL_GAP) ?? 60 * Math.ceil(1 / scale));
  const labels = $derived(Array.from({ length: Math.floor(frames / step) + 1 }, (_, count) => count * step));
  const seek = (to: number) => onseek(clamp(Math.round(to), 0, frames));

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    const start = event.clientX - event.currentTarget.getBoundingClientRect().left;
    seek(start / scale);
    follow(event, { move: (_, across) => seek((start + across) / scale) });
  }

  function onkeydown(event: KeyboardEvent) {
    const to = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: frames }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    seek(to);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={words.timeline.frame}
  aria-valuemin={0}
  aria-valuemax={frames}
  aria-valuenow={clamp(frame, 0, frames)}
  style:--tick="{scale >= 3 ? scale : scale * step}px"
  {onpointerdown}
  {onkeydown}
  {@attach preventFlings}
>
  {#each labels as label (label)}<span style:left="{label * scale}px">{label}</span>{/each}
</div>

<style>
  div {
    position: relative;
    height: 24px;
    background: linear-gradient(to right, var(--line) 1px, transparent 1px) 0 100% / var(--tick) 4px repeat-x;
    color: var(--muted);
    font-size: 10.5px;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }

  span {
    position: absolute;
    top: 3px;
    translate: -50%;
  }
</style>
