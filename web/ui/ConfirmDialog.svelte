<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../base/text/index.js';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    /** What the button says. Without `onconfirm` there is none. */
    verb: string;
    width?: number;
    children?: Snippet;
    onconfirm?: () => void;
    onclose: () => void;
  }

  const { title, text, verb, width = 420, children, onconfirm, onclose }: Props = $props();

  function confirm() {
    const action = onconfirm;
    onclose();
    action?.();
  }
</script>

<Dialog {title} {width} {onclose}>
  <p class="muted">{text}</p>
  {#if children}<div class="scroll">{@render children()}</div>{/if}
  {#if onconfirm}
    <footer>
      <button class="button outlined" onclick={onclose}>{t.cancel}</button>
      <button class="button outlined bad" data-first={children ? undefined : ''} onclick={confirm}>{verb}</button>
    </footer>
  {/if}
</Dialog>

<style>
  p {
    padding: 0 20px 12px;
    overflow-wrap: anywhere;
  }

  .scroll {
    flex: auto;
    padding-bottom: 12px;
  }

  footer {
    display: flex;
    justify-content: end;
    gap: 8px;
    padding: 0 20px 18px;
  }
</style>
