<!-- A 95% interval, beside the value that it is judged against. -->
<script lang="ts">
  import { scaleOf } from '../charts/scale.js';

  interface Props {
    /** Each as its distance from that value. */
    low: number;
    high: number;
    /** The distance that fills half of the picture. */
    reach: number;
    color: string;
  }

  const { low, high, reach, color }: Props = $props();
  const x = $derived(scaleOf([-reach, reach], 4, 86));
</script>

<svg width="90" height="14" aria-hidden="true">
  <path d="M45 0V14" stroke="var(--muted)" />
  <path d="M{x(low)} 7H{x(high)}" stroke={color} stroke-width="5" stroke-linecap="round" />
</svg>

<style>
  svg {
    margin-left: 8px;
    vertical-align: middle;
  }
</style>
