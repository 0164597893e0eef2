<!-- An attribute's current value. The text is exact; places past the second are set small. -->
<script lang="ts">
  import type { AttributeState } from '#engine';
  import { decimal } from '../../base/text/format.js';

  const { unit, attribute }: { unit: string; attribute: AttributeState } = $props();

  const text = $derived(decimal(attribute.current));
  const cut = $derived(text.includes('.') ? text.indexOf('.') + 3 : text.length);
</script>

<span class="number" data-attribute="{unit}.{attribute.name}">
  {text.slice(0, cut)}<small>{text.slice(cut)}</small>
</span>

<style>
  span {
    font-weight: 600;
  }

  small {
    color: var(--muted);
    font-size: 9px;
    font-weight: 400;
  }
</style>
