<!-- A value of an attribute, rounded for reading. Its tip has it exactly. -->
<script lang="ts">
  import type { RunView } from '../../engine/run-view.js';

  const { run, attribute, value }: { run: RunView; attribute: string; value: number } = $props();
</script>

<span class="number" data-tip={run.exactReading(attribute, value)}>{run.reading(attribute, value)}</span>
