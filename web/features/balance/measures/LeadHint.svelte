<!-- Offers a team's lead in place of a win rate that is stuck, or that jumps. -->
<script lang="ts">
  import type { MeasureSummary } from '#engine';
  import { useLab } from '../lab.svelte.js';
  import Banner from '../parts/Banner.svelte';
  import { words } from '../words.js';

  const { measure, onuse }: { measure: MeasureSummary; onuse?: () => void } = $props();
  const lab = useLab();
  const lead = $derived(lab.measures.find(({ kind, owner }) => kind === 'lead' && owner === measure.owner));

  function use(name: string) {
    lab.chosenMeasure = name;
    onuse?.();
  }
</script>

{#if lead && measure.kind === 'winRate'}
  <Banner text={words.lead.hint}>
    <button class="button outlined" onclick={() => use(lead.name)}>{words.lead.use}</button>
  </Banner>
{/if}
