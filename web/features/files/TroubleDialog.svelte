<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { trouble } from '../../state/trouble.svelte.js';
  import { words } from '../../base/project/words.js';

  const onclose = () => (trouble.current = null);
</script>

{#if trouble.current}
  <Dialog title={trouble.current.title} width={460} {onclose}>
    <p role="alert">{trouble.current.text}</p>
    <button class="button primary" onclick={onclose}>{words.understood}</button>
  </Dialog>
{/if}

<style>
  p {
    padding: 0 20px;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-size: 13.5px;
  }

  button {
    align-self: end;
    margin: 16px 20px 18px;
    padding: 0 18px;
  }
</style>
