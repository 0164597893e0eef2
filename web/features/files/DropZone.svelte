<!-- Takes files dropped anywhere on the page, before the editor can paste them into its text. -->
<script lang="ts">
  import { FolderUp } from 'lucide';
  import { useSession } from '../../state/session.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import { openDropped } from './actions.js';
  import { words } from '../../base/project/words.js';

  const session = useSession();
  /** The pointer enters one element before it leaves the last, so these are counted. */
  let entered = $state(0);

  function forFiles(handle?: (transfer: DataTransfer) => void) {
    return (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      handle?.(event.dataTransfer);
    };
  }

  function drop(transfer: DataTransfer) {
    entered = 0;
    openDropped(session, transfer);
  }
</script>

<svelte:window
  ondragentercapture={forFiles(() => entered++)}
  ondragleavecapture={forFiles(() => (entered = Math.max(0, entered - 1)))}
  ondragovercapture={forFiles()}
  ondropcapture={forFiles(drop)}
/>

{#if entered > 0}
  <div><Empty icon={FolderUp} title={words.drop} hint={words.dropHint} /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 8px;
    z-index: 30;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--page) 92%, transparent);
    pointer-events: none;
  }
</style>
