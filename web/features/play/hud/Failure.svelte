<!-- Why there is no fight. -->
<script lang="ts">
  import { CircleX } from 'lucide';
  import { t } from '../../../base/text/index.js';
  import { unitNamesOf } from '../../../state/play/unit-names.js';
  import { useSession, type PlayChoice } from '../../../state/session.svelte.js';
  import Empty from '../../../ui/Empty.svelte';
  import { words } from '../words.js';

  const MOST_OFFERED = 12;

  const { reason, unit, restart }: { reason: string; unit?: string; restart: (change: PlayChoice) => void } = $props();
  const session = useSession();
  const { load } = $derived(session.runner);
  const isUnknown = $derived(unit !== undefined && session.run && session.run.unitNamed(unit) === undefined);
</script>

<div class="floating" role="alert">
  {#if load?.info.ok === false}
    <Empty
      icon={CircleX}
      title={t.status.broken}
      hint={load.info.diagnostics.find(({ severity }) => severity === 'error')?.message.text}
    />
  {:else if isUnknown}
    <Empty icon={CircleX} title={words.noUnit(unit ?? '')} hint={words.noUnitHint}>
      {#each unitNamesOf(session.run).slice(0, MOST_OFFERED) as name (name)}
        <button class="button outlined" onclick={() => restart({ unit: name })}>{t.play.as(name)}</button>
      {/each}
    </Empty>
  {:else}
    <Empty icon={CircleX} title={words.failed} hint={reason} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(440px, 92cqw);
    padding: 12px 0;
    overflow-wrap: anywhere;
    translate: -50% -50%;
  }
</style>
