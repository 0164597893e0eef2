<script lang="ts">
  import { CircleCheck, CircleX } from 'lucide';
  import { t } from '../base/text/index.js';
  import Icon from './Icon.svelte';

  const { passed }: { passed: boolean } = $props();
</script>

<Icon icon={passed ? CircleCheck : CircleX} color={passed ? 'var(--good)' : 'var(--bad)'} />
<span class="unseen">{passed ? t.checks.passed : t.checks.failed}</span>
