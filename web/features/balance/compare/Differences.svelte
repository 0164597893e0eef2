<script module lang="ts">
  import type { Difference, MeasureSummary } from '#engine';
  import { signed } from '../../../base/text/format.js';
  import { formatterOf, sizeFormatterOf } from '../measures/measures.js';

  export function changeOf(measure: MeasureSummary, { before, after }: Difference): string {
    return signed(after - before, sizeFormatterOf(measure));
  }
</script>

<script lang="ts">
  import { ArrowDown, ArrowUp } from 'lucide';
  import Icon from '../../../ui/Icon.svelte';
  import Whisker from '../parts/Whisker.svelte';
  import type { Comparison } from './compare.js';
  import Table from '../measures/Table.svelte';
  import { words } from '../words.js';

  const { comparison }: { comparison: Comparison } = $props();
  const { before, after, change, interval, verdict } = words.compare;

  const rows = $derived.by(() => {
    const measures = [...comparison.after.measures, ...comparison.before.measures];
    return comparison.differences.flatMap((difference) => {
      const measure = measures.find(({ name }) => name === difference.name);
      return measure ? { measure, difference } : [];
    });
  });
</script>

<Table headings={[before, after, change, interval, verdict]} {rows}>
  {#snippet cells({ measure, difference })}
    {const format = $derived(formatterOf(measure))}
    {const { low, high, exceedsNoise } = $derived(difference)}
    {const reach = $derived(Math.max(-low, high))}
    {const rose = $derived(difference.after > difference.before)}
    <td class="number">{format(difference.before)}</td>
    <td class="number">{format(difference.after)}</td>
    <td class="number">{reach > 0 ? changeOf(measure, difference) : ''}</td>
    <td class="number muted">
      {#if reach > 0}
        {signed(low, sizeFormatterOf(measure))} … {signed(high, sizeFormatterOf(measure))}
        <Whisker {low} {high} {reach} color={exceedsNoise ? 'var(--data)' : 'var(--muted)'} />
      {/if}
    </td>
    <td class={['number', { muted: !exceedsNoise }]}>
      {#if exceedsNoise}
        <strong>
          <Icon icon={rose ? ArrowUp : ArrowDown} size={13} />{rose ? words.compare.higher : words.compare.lower}
        </strong>
      {:else}
        {reach > 0 ? words.compare.noise : words.compare.same}
      {/if}
    </td>
  {/snippet}
</Table>

<style>
  strong {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 3px;
    font-weight: 600;
  }
</style>
