<!-- The attributes that move during the run come first. The rest are folded away. -->
<script lang="ts">
  import type { AttributeState } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { colorOf } from '../../state/views/colors.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Reading from './Reading.svelte';

  interface Props {
    run: RunView;
    unit: number;
    tick: number;
    attributes: readonly AttributeState[];
  }

  const { run, unit, tick, attributes }: Props = $props();
  const session = useSession();

  const holder = $derived(run.unitName(unit));
  const moves = ({ name, base, current }: AttributeState) =>
    base !== current || run.laneWithKey(run.laneKey({ unit, kind: 'attribute', name })) !== undefined;
  const still = $derived(attributes.filter((attribute) => !moves(attribute)));
</script>

{#snippet line(attribute: AttributeState)}
  {const color = $derived(colorOf(attribute.name, session.definition('attribute', attribute.name)?.look))}
  <Reading {run} unit={holder} {tick} {attribute} {color} />
{/snippet}

{#each attributes.filter(moves) as attribute (attribute.name)}{@render line(attribute)}{/each}
{#if still.length > 0}
  <details>
    <summary class="row muted">{t.watcher.others(still.length)}</summary>
    {#each still as attribute (attribute.name)}{@render line(attribute)}{/each}
  </details>
{/if}

<style>
  summary {
    display: list-item;
    font-size: 11px;
    line-height: 24px;
  }
</style>
