<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import { t } from '../base/text/index.js';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    width: number;
    onclose: () => void;
    children: Snippet;
  }

  type OnDialog = MouseEvent & { currentTarget: HTMLDialogElement };

  const { title, width, onclose, children }: Props = $props();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector('input')?.select();
    dialog.querySelector<HTMLElement>('input, [data-first]')?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }

  /** The backdrop counts as part of the dialog, outside its box. */
  function isOutside({ currentTarget: dialog, target, clientX: x, clientY: y }: OnDialog): boolean {
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  /** A selection that is dragged out of the dialog ends in a click there too. */
  let isFromOutside = false;
  const onpointerdown = (event: OnDialog) => (isFromOutside = isOutside(event));
</script>

<dialog
  class="floating"
  style:width="{width}px"
  aria-label={title}
  {onclose}
  {onpointerdown}
  onclick={(event) => isFromOutside && isOutside(event) && event.currentTarget.close()}
  {@attach show}
>
  <header>
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label={t.close} onclick={onclose} />
  </header>
  {@render children()}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 16px);
    max-height: 86dvh;
    margin-top: 7dvh;
    padding: 0;
    border-radius: 12px;
  }

  dialog::backdrop {
    background: #05070b99;
  }

  header {
    display: flex;
    align-items: center;
    padding: 12px 12px 8px 20px;
  }

  h2 {
    font-size: 16px;
    font-weight: 600;
  }
</style>
