<!-- Says so whenever what is shown is not simply the run of the present text. -->
<script lang="ts">
  import { History, Pin, TriangleAlert, X } from 'lucide';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import { describeOverrides, parseOverrides } from '../../base/link/overrides.js';

  /** A run that ends sooner than this never shows as running. */
  const SLOW_MS = 400;

  const session = useSession();
  const { runner } = session;
  const overrides = $derived(describeOverrides(parseOverrides(session.options.set)));
  let slow = $state(false);

  $effect(() => {
    slow = false;
    if (!runner.busy) return;
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="status" role="status">
  {#if slow}
    <p>
      {t.status.running}
      <button class="button outlined" onclick={() => runner.stop(t.status.stopped)}>{t.status.stop}</button>
    </p>
  {:else if runner.failure}
    <p>
      <Icon icon={TriangleAlert} color="var(--bad)" />{runner.failure}
      <button class="button outlined" onclick={() => session.rerun()}>{t.status.runAgain}</button>
    </p>
  {/if}
  {#if runner.stale}
    <p class="warn" data-tip={t.status.staleHint}><Icon icon={History} />{t.status.stale}</p>
  {:else if session.run?.summary.completed === false && !session.isMirroring}
    <p class="warn"><Icon icon={TriangleAlert} />{t.status.cutShort}</p>
  {/if}
  {#if overrides}
    <button data-tip={`${overrides}\n${t.status.overridden}`} onclick={() => session.rerun({ set: undefined })}>
      <span class="clip">{overrides}</span><Icon icon={X} size={13} />
    </button>
  {/if}
  {#if session.pin.run}<p class="muted"><Icon icon={Pin} size={12} />{t.compare.ghost}</p>{/if}
</div>

<style>
  .status {
    position: absolute;
    top: 8px;
    left: 8px;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    max-width: calc(100% - 90px);
  }

  p,
  .status > button {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 3px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 12px;
    font-weight: 500;
  }

  .status > button {
    max-width: 100%;
    border-color: var(--accent);
  }

  .warn {
    border-color: currentColor;
  }
</style>
