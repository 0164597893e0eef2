<script lang="ts">
  import { decimal } from '../../../base/text/format.js';

  interface Props {
    label: string;
    value: number | null;
    /** It is typed as a percentage, and kept as a share. */
    isPercentage?: boolean;
    isFactor?: boolean;
    onchange: (value: number | null) => void;
  }

  const { label, value, isPercentage = false, isFactor = false, onchange }: Props = $props();
  const factor = $derived(isPercentage ? 100 : 1);
  const read = () => (value === null ? null : Number(decimal(value * factor)));
  const write = (typed: number | null) => onchange(typed === null ? null : Number(decimal(typed / factor)));
</script>

<label>
  <span class="muted">{label}</span>
  {#if isFactor}<span class="muted" aria-hidden="true">×</span>{/if}
  <input class="field" type="number" step="any" bind:value={read, write} />
  {#if isPercentage}<span class="muted" aria-hidden="true">%</span>{/if}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  input {
    width: 62px;
    padding-right: 2px;
  }
</style>
