<script lang="ts">
  import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play, Repeat, SkipBack } from 'lucide';
  import { SPEEDS } from '../../state/run/playhead.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';

  const session = useSession();
  const { playhead } = session;
  const words = t.transport;
</script>

<fieldset disabled={!session.run}>
  <span class="start">
    <IconButton icon={SkipBack} label={words.start} keys="Home" onclick={() => playhead.seek(0)} />
  </span>
  <IconButton icon={ChevronsLeft} label={words.previousEvent} keys="Shift ←" onclick={() => session.stepEvent(-1)} />
  <span class="roomy">
    <IconButton
      icon={ChevronLeft}
      label={words.previousTick}
      keys="←"
      onclick={() => playhead.seek(playhead.tick - 1)}
    />
  </span>
  <IconButton
    class="primary"
    icon={playhead.playing ? Pause : Play}
    label={playhead.playing ? words.pause : words.play}
    keys="Space"
    onclick={() => playhead.toggle()}
  />
  <span class="roomy">
    <IconButton icon={ChevronRight} label={words.nextTick} keys="→" onclick={() => playhead.seek(playhead.tick + 1)} />
  </span>
  <IconButton icon={ChevronsRight} label={words.nextEvent} keys="Shift →" onclick={() => session.stepEvent(1)} />
  <strong class="number">{t.seconds(session.run?.seconds(session.readingTick) ?? 0)}</strong>
  <span class="tick muted roomy">{words.tick(session.readingTick)}</span>
  <select class="field" aria-label={words.speed} data-tip={words.speed} bind:value={playhead.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
  <IconButton
    icon={Repeat}
    label={words.loop}
    aria-pressed={playhead.looping}
    onclick={() => (playhead.looping = !playhead.looping)}
  />
</fieldset>

<style>
  fieldset {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 2px;
    min-width: min-content;
    margin: 0 0 0 -4px;
    border: 0;
    padding: 0;
  }

  strong {
    min-width: 62px;
    margin-right: 6px;
    font-size: 13.5px;
    font-weight: 600;
  }

  .roomy,
  .start {
    display: flex;
  }

  .tick {
    min-width: 72px;
    white-space: nowrap;
  }

  select {
    padding: 0 2px;
  }

  @container (max-width: 500px) {
    .roomy {
      display: none;
    }
  }

  @container (max-width: 440px) {
    strong {
      min-width: 52px;
      margin-right: 2px;
    }

    select {
      width: 44px;
      text-align: center;
      appearance: none;
    }

    @media (pointer: coarse) {
      .start {
        display: none;
      }
    }
  }
</style>
