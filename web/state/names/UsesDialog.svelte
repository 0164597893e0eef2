<!-- Where a name is used: for its own sake, or before it is deleted. -->
<script lang="ts">
  import type { Use } from '#engine';
  import type { Session } from '../session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import UseList from './UseList.svelte';
  import { words } from './words.js';

  interface Props {
    session: Session;
    title: string;
    summary: string;
    uses: readonly Use[];
    ondelete?: () => void;
    onclose: () => void;
  }

  const { session, title, summary, uses, ondelete, onclose }: Props = $props();

  function closeThen(action: () => void) {
    onclose();
    action();
  }
</script>

<Dialog {title} width={620} {onclose}>
  <p class="muted">{summary}</p>
  <div class="scroll">
    <UseList {uses} label={title} onchoose={({ place }) => closeThen(() => session.reveal(place, true))} />
  </div>
  {#if ondelete}
    <footer>
      <button class="button outlined" onclick={onclose}>{t.cancel}</button>
      <button class="button outlined bad" onclick={() => closeThen(ondelete)}>{words.deleteAnyway}</button>
    </footer>
  {/if}
</Dialog>

<style>
  p {
    padding: 0 20px 8px;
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
