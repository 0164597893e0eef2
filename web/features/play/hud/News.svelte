<!-- How the fight has turned out, and what became of an edit. The fight goes on under it. -->
<script lang="ts">
  import { useSession } from '../../../state/session.svelte.js';
  import type { Fight } from '../fight.svelte.js';
  import { device } from '../input/hands.svelte.js';
  import { words } from '../words.js';

  const { fight, restart, stop }: { fight: Fight; restart: () => void; stop: (keeps: boolean) => void } = $props();
  const { runner } = useSession();
  const limit = $derived(fight.hud?.stopped);
  const outcome = $derived(limit ? 'stopped' : fight.hasBegun ? (fight.hud?.state ?? 'fighting') : 'fighting');
  const key = $derived({ mouse: 'Enter', pad: 'Back', touch: undefined }[device.kind]);
</script>

<div role="status" aria-label={words.outcome}>
  {#if outcome !== 'fighting'}
    <div class="banner plate">
      <strong class={outcome === 'won' ? 'good' : outcome === 'lost' ? 'bad' : 'warn'}>
        {words.outcomes[outcome]}
      </strong>
      {#if limit ?? outcome === 'down'}<p class="muted">{limit ?? words.downHint}</p>{/if}
      <div>
        <button class="button outlined" onclick={restart}>
          {words.again}{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
        </button>
        <button class="button outlined" onclick={() => stop(false)}>{words.see}</button>
        <button class="button primary" data-tip={`${words.keep}\n${words.keepHint}`} onclick={() => stop(true)}>
          {words.keep}
        </button>
      </div>
    </div>
  {/if}
</div>
<div role="status" aria-label={words.lastEdit}>
  {#key fight.lastEdit}
    {#if fight.lastEdit?.isApplied}
      <p class="edit plate good">{words.applied}</p>
    {:else if fight.lastEdit}
      <p class="edit plate warn">{runner.load?.info.ok ? words.unfit : words.broken}</p>
    {/if}
  {/key}
</div>

<style>
  .banner {
    display: grid;
    justify-items: center;
    gap: 4px;
    max-width: 420px;
    padding: 8px 14px 12px;
    text-align: center;
  }

  strong {
    font-size: 24px;
    font-weight: 700;
  }

  .banner div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    margin-top: 2px;
  }

  kbd {
    padding-block: 0;
    font-size: 10px;
  }

  .edit {
    padding: 4px 12px;
    font-weight: 500;
  }

  .edit.good {
    animation: go 0s 2s forwards;
  }

  @keyframes go {
    to {
      visibility: hidden;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .banner {
      animation: arrive 0.25s ease-out;
    }
  }

  @keyframes arrive {
    from {
      scale: 1.2;
    }
  }
</style>
