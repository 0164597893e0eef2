<!-- Where a name is used: for its own sake, or before it is deleted. -->
<script lang="ts">
  import type { Use } from '#engine';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import type { Session } from '../session.svelte.js';
  import UseList from './UseList.svelte';
  import { words } from './words.js';

  interface Props {
    session: Session;
    title: string;
    summary: string;
    uses: readonly Use[];
    verb?: string;
    onconfirm?: () => void;
    onclose: () => void;
  }

  const { session, title, summary, uses, verb = words.deleteAnyway, onconfirm, onclose }: Props = $props();

  function goTo({ place }: Use) {
    onclose();
    session.reveal(place, true);
  }
</script>

<ConfirmDialog {title} text={summary} {verb} width={620} {onconfirm} {onclose}>
  <UseList {uses} label={title} onchoose={goTo} />
</ConfirmDialog>
