<!-- The sandbox's side of links, dropped files and offline use. -->
<script lang="ts">
  import { unstored } from '../state/document/draft.svelte.js';
  import { parseLink } from '../base/link/link.js';
  import DropZone from '../features/files/DropZone.svelte';
  import TroubleDialog from '../features/files/TroubleDialog.svelte';
  import { holdFight } from '../state/play/hold-fight.svelte.js';
  import { useSession } from '../state/session.svelte.js';
  import { attendArrivals } from './arrival.svelte.js';
  import { keepOffline } from './offline.js';

  const session = useSession();

  attendArrivals(session, () => {
    const link = parseLink(location.hash);
    return link.source?.value === session.draft.source?.value ? link : undefined;
  });
  holdFight(session);
  keepOffline();
</script>

<svelte:window onbeforeunload={(event) => unstored.size > 0 && event.preventDefault()} />

<DropZone />
<TroubleDialog />
