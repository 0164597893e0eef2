<!-- For as long as this shows, a click on a number in the text or a grid chooses it. -->
<script lang="ts">
  import { MousePointerClick, Search } from 'lucide';
  import type { Position } from '#engine';
  import { isSameRevision } from '../../../base/project/change.js';
  import { picking } from '../../../state/picking.svelte.js';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import { watch } from '../../../ui/watch.svelte.js';
  import { useLab } from '../lab.svelte.js';
  import { knobAt } from './places.js';
  import { knobWords as words } from './words.js';

  const session = useSession();
  const { choices } = useLab();
  const opened = session.draft.files;

  function take(position: Position, whole: boolean) {
    const knob = knobAt(choices.knobs, position);
    if (knob) choices.take(knob, whole ? 'factor' : 'one');
  }

  $effect(() => {
    if (!isSameRevision(choices.files, session.draft.files)) return;
    picking.pick = { places: choices.knobs.flatMap(({ place }) => place ?? []), take };
    return () => (picking.pick = null);
  });
  // Whoever edits wants clicks and Enter to do what they always do.
  watch(
    () => session.draft.files,
    (files) => files !== opened && (choices.picking = null),
  );
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && choices.stopPicking()} />

<div role="group" aria-label={words.choose}>
  <Icon icon={MousePointerClick} size={18} color="var(--accent)" />
  <p class="grow" aria-live="polite">
    {#if picking.pick}{words.click} <span class="muted">{words.shift}</span>{:else}{words.finding}{/if}
  </p>
  {#each choices.knobs as knob (knob.name)}
    {#if knob.kind === 'level' || knob.kind === 'distance'}
      <button class="button outlined" type="button" onclick={() => choices.take(knob)}>
        {words.unwritten[knob.kind]}
      </button>
    {/if}
  {/each}
  <button class="button outlined" type="button" aria-haspopup="dialog" onclick={() => (choices.isBrowsing = true)}>
    <Icon icon={Search} size={13} />{words.browse}
  </button>
  <button class="button" type="button" onclick={() => choices.stopPicking()}>{words.cancel}</button>
</div>

<style>
  div {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 7px 8px 7px 10px;
    border: 1px dashed var(--accent);
    border-radius: 8px;
  }

  p {
    flex-basis: 220px;
  }
</style>
