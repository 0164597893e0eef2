<!-- A mark or a clip on its track, to drag, resize and nudge by whole frames. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { preventFlings } from '../../../ui/gestures.js';
  import { follow } from '../follow.js';
  import { useForm } from '../form.svelte.js';
  import { words } from '../words.js';
  import { retime, shifted, type Clip, type Grip, type Span } from './tracks.js';

  interface Props {
    clip: Clip;
    kind: string;
    isSelected: boolean;
    /** Pixels a frame. */
    scale: number;
    /** The last frame that it may reach. */
    last: number;
    tickRate: number;
    onselect: (frame: number) => void;
    ondrag: (isDragging: boolean) => void;
    onremove: () => void;
  }

  const { clip, kind, isSelected, scale, last, tickRate, onselect, ondrag, onremove }: Props = $props();
  const form = useForm();

  /** The names that it plays, applies or runs. */
  const caption = $derived.by(() => {
    const { written } = clip;
    const named = written.schema.fields.filter(({ shape }) => ['list', 'name', 'actions'].includes(shape.kind));
    const names = named.flatMap((field) => written.slotOf(field).items.map((it) => it.keys[0] ?? it.text));
    return names.join(', ');
  });
  const when = $derived.by(() => {
    if (clip.isComputed) return words.timeline.computed;
    return clip.isMark ? words.timeline.at(clip.from) : words.timeline.span(clip.from, clip.to);
  });
  const isFaulty = $derived(form.problems.some(({ at }) => clip.written.slot.holds(at)));

  function moveTo(span: Span, grip: Grip, like: Clip, gesture?: object) {
    if (!like.isComputed) form.apply(retime(clip, span, tickRate, like), gesture);
    onselect(grip === 'to' ? span.to : span.from);
  }

  function grab(event: PointerEvent) {
    const edge = event.target instanceof HTMLElement ? event.target.dataset.grip : undefined;
    const grip = edge === 'from' || edge === 'to' ? edge : 'whole';
    const [start, pixels, gesture] = [clip, scale, {}];
    follow(event, {
      move(_, across) {
        ondrag(true);
        moveTo(shifted(start, grip, Math.round(across / pixels), last), grip, start, gesture);
      },
      end(dropped) {
        if (!dropped) moveTo(start, grip, start, gesture);
        ondrag(false);
      },
    });
  }

  /** Its form is below the tracks, and may be out of sight. */
  async function onclick({ currentTarget }: MouseEvent) {
    onselect(clip.from);
    await tick();
    if (currentTarget instanceof Element) currentTarget.closest('.timeline')?.scrollIntoView({ block: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const grip = clip.isMark ? 'whole' : event.shiftKey ? 'to' : event.altKey ? 'from' : 'whole';
    if (by) moveTo(shifted(clip, grip, by, last), grip, clip);
    else if (event.key === 'Delete' || event.key === 'Backspace') onremove();
    else return;
    event.preventDefault();
  }
</script>

<button
  class={[clip.isMark ? 'mark' : 'span', { computed: clip.isComputed, isFaulty }]}
  style:left="{clip.from * scale}px"
  style:top="{4 + clip.row * 24}px"
  style:width={clip.isMark ? undefined : `${Math.max(6, (clip.to - clip.from) * scale)}px`}
  aria-label={[kind, caption, when].filter(Boolean).join(', ')}
  aria-pressed={isSelected}
  data-title="{kind}, {when}"
  data-help={words.timeline.keys}
  {onclick}
  ondblclick={(event) => event.stopPropagation()}
  onpointerdown={grab}
  {onkeydown}
  {@attach preventFlings}
>
  {#if clip.isMark}<i></i>{:else}<b data-grip="from"></b><b data-grip="to"></b>{/if}
  <span class="clip">{caption}</span>
</button>

<style>
  button {
    position: absolute;
    display: flex;
    align-items: center;
    height: 22px;
    outline-offset: 1px;
    font-size: 11px;
    touch-action: none;
    user-select: none;
  }

  button:enabled {
    cursor: grab;
  }

  .span {
    padding: 0 7px;
    border: 1px solid var(--tint);
    border-radius: 4px;
    background: color-mix(in srgb, var(--tint) 24%, var(--canvas));
  }

  .mark {
    justify-content: center;
    width: 20px;
    margin-left: -10px;
  }

  .mark span {
    position: absolute;
    left: 20px;
    max-width: 90px;
    pointer-events: none;
  }

  i {
    width: 11px;
    height: 11px;
    border-radius: 2px;
    background: var(--tint);
    rotate: 45deg;
  }

  b {
    position: absolute;
    inset: 0 auto 0 -3px;
    width: 8px;
    cursor: ew-resize;
  }

  b + b {
    inset: 0 -3px 0 auto;
  }

  .span[aria-pressed='true'],
  [aria-pressed='true'] i {
    box-shadow:
      0 0 0 1px var(--canvas),
      0 0 0 2.5px var(--ink);
  }

  .computed {
    border-style: dashed;
    font-style: italic;
  }

  .isFaulty {
    --tint: var(--bad);
  }
</style>
