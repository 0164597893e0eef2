<!-- The tracks of a timeline under their ruler. -->
<script lang="ts">
  import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { overlays } from '../../../ui/overlays.svelte.js';
  import { useForm } from '../form.svelte.js';
  import { spaced } from '../language.js';
  import type { Slot } from '../slot.js';
  import { words } from '../words.js';
  import type { CastClock } from './cast.svelte.js';
  import ClipView from './ClipView.svelte';
  import FrameRuler from './FrameRuler.svelte';
  import { trackLook } from './looks.js';
  import type { Clip, Track } from './tracks.js';

  interface Props {
    list: Slot;
    tracks: readonly Track[];
    clock: CastClock;
    /** The `Length`, if it is a plain time. */
    length: number | undefined;
    frames: number;
    zoom: number;
    selected: Clip | undefined;
    onselect: (clip: Clip) => void;
    onplace: (track: Track, frame: number) => void;
    onremove: (clip: Clip) => void;
  }

  const LABELS = 108;
  const MARGIN = 12;

  const { list, tracks, clock, length, frames, zoom, selected, onselect, onplace, onremove }: Props = $props();
  const form = useForm();

  let width = $state(0);
  /** The scale holds still during a drag, or the frames would slide under the pointer. */
  let heldFrames = $state<number>();
  const shown = $derived(heldFrames ?? frames);
  const scale = $derived((Math.max(120, width - LABELS - 2 * MARGIN) * zoom) / shown);

  function openMenu(event: MouseEvent, { slot, kind }: Track) {
    const index = list.items.findIndex(({ id }) => id === slot.id);
    const moveTo = (place: number) => () => form.apply(slot.moveTo(list, place));
    overlays.openMenu(event, words.menu(spaced(kind.name)), [
      { label: words.moveUp, icon: ArrowUp, disabled: index === 0, run: moveTo(index - 1) },
      { label: words.moveDown, icon: ArrowDown, disabled: index === list.items.length - 1, run: moveTo(index + 2) },
      { label: words.timeline.deleteTrack, icon: Trash2, run: () => form.apply(slot.clear()) },
    ]);
  }

  function placeAt(event: MouseEvent & { currentTarget: Element }, track: Track) {
    onplace(track, Math.round((event.clientX - event.currentTarget.getBoundingClientRect().left) / scale));
  }
</script>

<div class="frame" bind:clientWidth={width}>
  <div class="grid" style:--labels="{LABELS}px" style:--margin="{MARGIN}px" style:--span="{shown * scale}px">
    <div class="track">
      <span class="label"></span>
      <div class="lane"><FrameRuler frames={shown} frame={clock.frame} {scale} onseek={(to) => clock.seek(to)} /></div>
    </div>
    {#each tracks as track, index (index)}
      {const name = $derived(spaced(track.kind.name))}
      {const look = $derived(trackLook(track.kind.name))}
      <div class="track" role="group" aria-label={name} style:--tint={look.color} data-slot={track.slot.id}>
        <span class="label" data-title={name} data-help={track.kind.help}>
          <button class="grow" aria-label={words.menu(name)} aria-haspopup="menu" onclick={(it) => openMenu(it, track)}>
            <Icon {...look} size={13} /><span>{name}</span>
          </button>
          <IconButton icon={Plus} label={words.timeline.place(name)} onclick={() => onplace(track, clock.frame)} />
        </span>
        <div
          class="lane"
          role="presentation"
          style:height="{30 + 24 * Math.max(0, ...track.clips.map(({ row }) => row))}px"
          ondblclick={(event) => placeAt(event, track)}
        >
          {#each track.clips as clip, at (at)}
            <ClipView
              {clip}
              kind={name}
              isSelected={clip === selected}
              {scale}
              last={length ?? Infinity}
              tickRate={clock.tickRate}
              onselect={(frame) => [onselect(clip), clock.seek(frame)]}
              ondrag={(isDragging) => (heldFrames = isDragging ? shown : undefined)}
              onremove={() => onremove(clip)}
            />
          {:else}
            <span class="muted clip hint">{words.timeline.placeHint}</span>
          {/each}
        </div>
      </div>
    {/each}
    {#if length !== undefined}<div class="over past" style:--at="{length * scale}px"></div>{/if}
    {#if clock.frame >= 0 && clock.frame <= shown}
      <div class="over playhead" style:--at="{clock.frame * scale}px"></div>
    {/if}
  </div>
</div>

<style>
  .frame {
    overflow: auto hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--canvas);
  }

  .grid {
    position: relative;
    width: calc(var(--labels) + 2 * var(--margin) + var(--span));
    overflow: clip;
    isolation: isolate;
  }

  .track {
    display: flex;
  }

  .track + .track {
    border-top: 1px solid var(--line);
  }

  .label {
    position: sticky;
    left: 0;
    z-index: 2;
    display: flex;
    flex: none;
    align-items: center;
    width: var(--labels);
    border-right: 1px solid var(--line);
    background: var(--panel);
    font-size: 11px;
    line-height: 12px;
  }

  .label > .grow {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 100%;
    padding-left: 6px;
  }

  .lane {
    position: relative;
    flex: 1;
    min-width: 0;
    margin: 0 var(--margin);
  }

  .hint {
    display: block;
    font-size: 11px;
    line-height: 30px;
    user-select: none;
  }

  .over {
    position: absolute;
    inset: 0 0 0 calc(var(--labels) + var(--margin) + var(--at));
    pointer-events: none;
  }

  .past {
    border-left: 1px solid var(--muted);
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 6px);
  }

  .playhead {
    width: 1.5px;
    margin-left: -0.5px;
    background: var(--playhead);
  }
</style>
