<!-- An ability's `Timeline`: its tracks, a transport that steps by frame, and the form of the selected mark or clip. -->
<script lang="ts">
  import { Copy, Play, StepBack, StepForward, Trash2, ZoomIn, ZoomOut } from 'lucide';
  import { unmarked } from '../../../base/text/help-text.js';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { clamp } from '../../../base/math.js';
  import { watch } from '../../../ui/watch.svelte.js';
  import Adder from '../Adder.svelte';
  import { useForm } from '../form.svelte.js';
  import { fieldNamed, spaced } from '../language.js';
  import { matching } from '../options.js';
  import Problems from '../Problems.svelte';
  import type { Written } from '../record.js';
  import RecordForm from '../RecordForm.svelte';
  import { words } from '../words.js';
  import { CastClock } from './cast.svelte.js';
  import { trackLook } from './looks.js';
  import TrackGrid from './TrackGrid.svelte';
  import { framesIn, freshClip, itemRecord, tracksOf, type Clip, type Track } from './tracks.js';

  const MOST_ZOOM = 16;

  const { written }: { written: Written } = $props();
  const form = useForm();
  const { language, session } = form;
  const clock = new CastClock(form);

  let selectedId = $state<string>();
  let zoom = $state(1);

  const list = $derived(written.slotNamed('Tracks') ?? written.slot);
  const kinds = $derived(itemRecord(language, fieldNamed(written.schema, 'Tracks')).fields);
  const tracks = $derived(tracksOf(language, written, clock.tickRate));
  const clips = $derived(tracks.flatMap((track) => track.clips));
  const selected = $derived(clips.find((clip) => clip.written.slot.id === selectedId));
  const length = $derived(framesIn(written.slotNamed('Length')?.text ?? '', clock.tickRate));
  const end = $derived(Math.max(length ?? 0, ...clips.map(({ to }) => to)));
  /** With no `Length`, there is room to drag things later. */
  const frames = $derived(length === undefined ? Math.max(clock.tickRate, Math.ceil(end * 1.25)) : Math.max(1, end));
  const frame = $derived(clamp(clock.frame, 0, frames));

  clock.outlineCatcher(() => selected);
  watch(
    () => form.pointedAt,
    (at) => (selectedId = clips.find((it) => it.written.slot.holds(at ?? -1))?.written.slot.id ?? selectedId),
  );

  const trackOptions = $derived(
    kinds.map(({ name, help }) => ({ label: spaced(name), value: name, hint: unmarked(help), ...trackLook(name) })),
  );

  function addTrack(kind: string) {
    const id = `${list.id}/${list.items.length}`;
    if (form.apply(list.append('block', { [kind]: [] }))) void form.focus(id, '.button');
  }

  function place(track: Track, at: number) {
    const from = clamp(at, 0, frames - 1);
    const to = Math.min(from + Math.ceil(frames / 4), length ?? Infinity);
    const id = `${track.list.id}/${track.clips.length}`;
    if (!form.apply(track.list.append('block', freshClip(language, track.kind, { from, to })))) return;
    selectedId = id;
    clock.seek(from);
    void form.focus(id, '.named input, :scope .value .add');
  }

  function remove({ written: { slot } }: Clip) {
    const track = tracks.find((it) => slot.id.startsWith(`${it.list.id}/`));
    selectedId = undefined;
    form.apply(slot.clear());
    void form.focus(track?.slot.id ?? '', '.button');
  }
</script>

<div class="timeline">
  <div class="transport">
    <IconButton icon={StepBack} label={words.timeline.previous} onclick={() => clock.seek(Math.max(0, frame - 1))} />
    <IconButton
      icon={Play}
      label={words.timeline.play}
      disabled={clock.start === undefined}
      onclick={() => clock.play()}
    />
    <IconButton
      icon={StepForward}
      label={words.timeline.next}
      onclick={() => clock.seek(Math.min(frames, frame + 1))}
    />
    <span class="grow clip"><span class="muted">{words.timeline.frame}</span> <code>{frame} / {end}</code></span>
    <IconButton icon={ZoomOut} label={words.timeline.zoomOut} disabled={zoom === 1} onclick={() => (zoom /= 2)} />
    <IconButton icon={ZoomIn} label={words.timeline.zoomIn} disabled={zoom === MOST_ZOOM} onclick={() => (zoom *= 2)} />
  </div>
  <TrackGrid
    {list}
    {tracks}
    {clock}
    {length}
    {frames}
    {zoom}
    {selected}
    onselect={(clip) => (selectedId = clip.written.slot.id)}
    onplace={place}
    onremove={remove}
  />
  <div class="chips">
    <Adder label={words.timeline.addTrack} strict options={(typed) => matching(trackOptions, typed)} onadd={addTrack} />
    {#if clock.start === undefined && session.run && !session.runner.stale}
      <span class="muted">{words.timeline.notCast}</span>
      <button class="chip" onclick={() => session.rerun({ scenario: form.subject?.name })}>
        {words.timeline.tryIt}
      </button>
    {/if}
  </div>
  <Problems slot={list} whole except={selected ? [selected.written.slot] : []} />
  {#if selected}
    {const { slot, schema } = $derived(selected.written)}
    {const look = $derived(trackLook(schema.name))}
    {#key slot.id}
      <section aria-label={words.timeline.inspector} style:--tint={look.color} data-slot={slot.id}>
        <header>
          <Icon {...look} /><strong class="grow">{spaced(schema.name)}</strong>
          <IconButton icon={Copy} label={words.duplicate} onclick={() => form.apply(slot.duplicate())} />
          <IconButton icon={Trash2} label={words.remove} onclick={() => remove(selected)} />
        </header>
        <div>
          <Problems {slot} />
          <RecordForm written={selected.written} />
        </div>
      </section>
    {/key}
  {/if}
  <div><RecordForm {written} without={['Tracks']} /></div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .transport,
  header {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .transport > span {
    padding-left: 6px;
  }

  section {
    border: 1px solid var(--line);
    border-left: 2px solid var(--tint);
    border-radius: var(--radius);
  }

  header {
    padding-left: 8px;
    border-radius: 5px;
    background: var(--raised);
  }

  strong {
    padding-left: 4px;
    font-weight: 550;
  }

  section > div {
    padding: 4px 2px 4px 8px;
  }
</style>
