<script lang="ts">
  import { groupBy } from '../../../base/group-by.js';
  import { useLab } from '../lab.svelte.js';
  import { labelOf } from './measures.js';
  import { words } from '../words.js';

  const lab = useLab();
</script>

<select
  class="field"
  aria-label={words.spread.measure}
  value={lab.measure?.name}
  onchange={(event) => (lab.chosenMeasure = event.currentTarget.value)}
>
  {#each groupBy( lab.measures, ({ kind, owner }) => (kind === 'winRate' || kind === 'lead' ? '' : owner) ) as [owner, measures] (owner)}
    <optgroup label={owner || words.spread.fight}>
      {#each measures as measure (measure.name)}<option value={measure.name}>{labelOf(measure)}</option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    display: block;
    max-width: 230px;
    text-overflow: ellipsis;
  }
</style>
