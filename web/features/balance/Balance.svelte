<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import LabView from './LabView.svelte';

  const session = useSession();
</script>

<!-- Each project has a lab of its own. -->
{#key session.draft}<LabView />{/key}
