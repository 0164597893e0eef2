<!-- An attribute at the playhead, which can be asked about or expected. -->
<script lang="ts">
  import type { AttributeState } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { brief } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Meter from './Meter.svelte';
  import Value from './Value.svelte';

  interface Props {
    run: RunView;
    unit: string;
    tick: number;
    attribute: AttributeState;
    color: string;
    /** Only the value and its meter show. */
    terse?: boolean;
  }

  const { run, unit, tick, attribute, color, terse = false }: Props = $props();
  const session = useSession();
  const player = usePlayer();
  const { selection } = session;
  const { name, base, current, max } = $derived(attribute);
  const exact = $derived(run.exactReading(name, current));
</script>

<button
  class={[
    'row',
    { lit: selection.isValue(unit, name) || (selection.lit === name && selection.subject?.kind !== 'value') },
  ]}
  aria-pressed={selection.isValue(unit, name)}
  data-tip={`${session.describe('attribute', name)}\n${exact ? t.watcher.exactly(exact) : ''}\n${t.watcher.valueHint}`}
  onclick={() => session.selectValue(unit, name)}
  oncontextmenu={(event) => player.openValueMenu(event, unit, name, current, tick)}
>
  <span class={terse ? 'unseen' : 'name clip'}>{name}</span>
  {#if base !== current}<span class="muted number">{run.reading(name, base, brief)} →</span>{/if}
  <span class={{ good: current > base, bad: current < base }}>
    <Value {unit} {attribute} shown={run.reading(name, current)} />
  </span>
  {#if max !== null}
    {#if !terse}<span class="muted number">/ {run.reading(name, max, brief)}</span>{/if}
    <Meter {attribute} {color} />
  {/if}
</button>

<style>
  button {
    position: relative;
  }

  .name {
    flex: auto;
  }
</style>
