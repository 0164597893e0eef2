<script lang="ts">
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
  {#each lab.measures as measure (measure.name)}<option value={measure.name}>{labelOf(measure)}</option>{/each}
</select>

<style>
  select {
    display: block;
    max-width: 230px;
    text-overflow: ellipsis;
  }
</style>
