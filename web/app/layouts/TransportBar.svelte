<!-- The transport and a slider, for when the timeline is out of sight. -->
<script lang="ts">
  import Transport from '../../features/timeline/Transport.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';

  const session = useSession();
  const { playhead } = session;
</script>

<div class="panel">
  <header>
    <Transport />
    <input
      type="range"
      aria-label={t.transport.playhead}
      aria-valuetext={t.seconds(playhead.seconds)}
      disabled={!session.run}
      min={session.run?.firstTick ?? 0}
      max={session.run?.summary.lastTick ?? 0}
      value={playhead.tick}
      oninput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
    />
  </header>
</div>

<style>
  .panel {
    height: auto;
    border-top: 1px solid var(--line);
  }

  header > :global(fieldset) {
    flex: none;
  }

  input {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
</style>
