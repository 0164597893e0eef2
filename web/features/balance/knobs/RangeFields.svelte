<!-- Which number to vary, and from where to where. -->
<script lang="ts">
  import { useLab } from '../lab.svelte.js';
  import NumberField from '../parts/NumberField.svelte';
  import { rangeAround, spell } from './ranges.js';
  import { words } from '../words.js';
  import { groupBy } from '../../../base/group-by.js';

  const { label, index, stepped = false }: { label: string; index: number; stepped?: boolean } = $props();
  const lab = useLab();
  const range = $derived(lab.ranges[index]);
  const isPercentage = $derived(lab.knobNamed(range?.name)?.isPercentage);
  /** What the project itself wrote comes before the units' many attributes. */
  const groups = $derived(
    groupBy(
      lab.knobs.toSorted((a, b) => Number(!a.place) - Number(!b.place)),
      ({ owner }) => owner,
    ),
  );

  function choose(name: string) {
    const knob = lab.knobNamed(name);
    if (knob) lab.ranges[index] = rangeAround(knob);
  }
</script>

{#if range}
  <label>
    <span class="muted">{label}</span>
    <select class="field" value={range.name} onchange={(event) => choose(event.currentTarget.value)}>
      {#each groups as [owner, knobs] (owner)}
        <optgroup label={owner || words.sweep.everyone}>
          {#each knobs as knob (knob)}
            <option value={knob.name}>{knob.name} ({spell(knob.value, knob.isPercentage)})</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <NumberField label={words.sweep.from} value={range.from} {isPercentage} onchange={(value) => (range.from = value)} />
  <NumberField label={words.sweep.to} value={range.to} {isPercentage} onchange={(value) => (range.to = value)} />
  {#if stepped}
    <NumberField
      label={words.sweep.step}
      value={range.step}
      {isPercentage}
      onchange={(value) => (range.step = value)}
    />
  {/if}
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  span {
    min-width: 28px;
  }

  select {
    display: block;
    width: 200px;
    text-overflow: ellipsis;
  }
</style>
