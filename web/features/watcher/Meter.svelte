<script lang="ts">
  import type { AttributeState } from '#engine';
  import { clamp } from '../../base/math.js';

  const { attribute, color }: { attribute: AttributeState; color: string } = $props();
</script>

{#if attribute.max}
  <span
    class="meter"
    style:--color={color}
    style:--share="{Math.round(clamp(attribute.current / attribute.max, 0, 1) * 100)}%"
  ></span>
{/if}

<style>
  span {
    flex: none;
    width: clamp(32px, 30cqw - 50px, 120px);
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--color) var(--share), var(--line) 0);
  }
</style>
