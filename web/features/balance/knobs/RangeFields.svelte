<!-- Which number to vary, how much of its list with it, and from where to where. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Knob } from '#engine';
  import { useLab } from '../lab.svelte.js';
  import NumberField from '../parts/NumberField.svelte';
  import KnobButton from './KnobButton.svelte';
  import Picker from './Picker.svelte';
  import type { Scope } from './ranges.js';
  import { knobWords as words } from './words.js';

  interface Props {
    label: string;
    index: number;
    /** A sweep takes steps, and has one factor where a search has a value for each level. */
    isSweep?: boolean;
    /** Follows the fields. */
    children?: Snippet;
  }

  const { label, index, isSweep = false, children }: Props = $props();
  const { choices } = useLab();
  const range = $derived(choices.ranges[index]);
  const knob = $derived(choices.named(range?.name));
  const ends = $derived(isSweep ? (['from', 'to', 'step'] as const) : (['from', 'to'] as const));

  const nameOf = (scope: Scope, { level }: Knob) =>
    scope === 'one' && level !== null ? words.scopes.level(level) : words.scopes[scope];
</script>

<KnobButton {label} {index} />
{#if range && knob}
  {#if knob.list}
    <select
      class="field"
      aria-label={words.scope}
      bind:value={
        () => (isSweep && range.scope === 'each' ? 'factor' : range.scope),
        (scope) => choices.choose(index, knob, scope)
      }
    >
      {#each choices.scopesOf(knob).filter((scope) => !isSweep || scope !== 'each') as scope (scope)}
        <option value={scope}>{nameOf(scope, knob)}</option>
      {/each}
    </select>
  {/if}
  <div>
    {#each ends as end (end)}
      <NumberField
        label={words[end]}
        value={range[end]}
        isPercentage={range.scope === 'one' && knob.isPercentage}
        isFactor={range.scope !== 'one' && end !== 'step'}
        onchange={(value) => (range[end] = value)}
      />
    {/each}
  </div>
{/if}
{@render children?.()}
{#if choices.picking === index && !choices.isBrowsing}<Picker />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 10px;
  }
</style>
