<!-- The whole kit, for those who have nothing to hover with. -->
<script lang="ts">
  import type { HotbarSlot } from '#engine';
  import Dialog from '../../../ui/Dialog.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { words } from '../words.js';
  import AbilityCard from './AbilityCard.svelte';

  const { slots, onclose }: { slots: readonly HotbarSlot[]; onclose: () => void } = $props();
</script>

<Dialog title={words.cards} width={520} {onclose}>
  <!-- It scrolls, and may hold no control, so the keyboard needs a stop here. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-label={words.cards}>
    {#each slots as ability (ability.name)}<AbilityCard {ability} />{:else}<Empty hint={words.noAbilities} />{/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    flex: auto;
    grid-template-columns: 100%;
    gap: 20px;
    padding: 4px 20px 20px;
  }
</style>
