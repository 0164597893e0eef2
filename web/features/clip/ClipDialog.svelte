<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import ClipForm from './ClipForm.svelte';
  import { words } from './words.js';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  // The engine goes forward much faster than back, so it is best asked by one viewer at a time.
  session.playhead.playing = false;
</script>

<Dialog title={words.title} width={960} {onclose}>
  {#if session.run}
    {#key session.run}<ClipForm run={session.run} />{/key}
  {:else}
    <Empty hint={words.noRun} />
  {/if}
</Dialog>
