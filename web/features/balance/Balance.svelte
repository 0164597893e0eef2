<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import LabView from './LabView.svelte';

  const { alone }: { alone: boolean } = $props();
  const session = useSession();
</script>

<!-- Each project has a lab of its own. -->
{#key session.draft}<LabView {alone} />{/key}
