<!-- An attribute's current value, rounded for reading. The element's own text is exact, for tests to read. -->
<script lang="ts">
  import type { AttributeState } from '#engine';
  import { decimal } from '../../base/text/format.js';

  const { unit, attribute, shown }: { unit: string; attribute: AttributeState; shown: string } = $props();
</script>

<span class="number" data-attribute="{unit}.{attribute.name}" data-shown={shown}>
  <span hidden>{decimal(attribute.current)}</span>
</span>

<style>
  .number::before {
    content: attr(data-shown);
    font-weight: 600;
  }
</style>
