<script lang="ts">
  import type { EffectState } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { brief, lastPart } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import Variables from './Variables.svelte';

  const MOST_SHOWN = 40;

  const { run, unit, effects }: { run: RunView; unit: string; effects: readonly EffectState[] } = $props();
  const session = useSession();
</script>

{#each effects.slice(0, MOST_SHOWN) as effect, index (index)}
  {const { name, stacks, source, shield, active, remaining, level } = $derived(effect)}
  <button
    class={['row', { lit: session.selection.lit === name }]}
    data-tip={`${session.describe('effect', name)}\n${t.watcher.level(level)}`}
    onclick={() => session.selectEffect(unit, name)}
  >
    <Icon {...styleOf('effect', effect)} size={13} />
    <span class="clip">{lastPart(name)}</span>
    {#if stacks > 1}<strong>{t.times(stacks)}</strong>{/if}
    {#if !active}<span class="warn">{t.watcher.inactive}</span>{/if}
    {#if shield !== null}<span class="number">{t.watcher.shield(brief(shield))}</span>{/if}
    <span class="grow clip muted">{source === null ? '' : t.watcher.from(run.unitName(source))}</span>
    <span class="number muted">{remaining === null ? t.watcher.endless : t.watcher.left(remaining)}</span>
  </button>
  <Variables variables={effect.variables} />
{/each}
{#if effects.length > MOST_SHOWN}<p class="row muted">{t.checks.more(effects.length - MOST_SHOWN)}</p>{/if}
