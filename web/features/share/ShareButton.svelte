<script lang="ts">
  import { Share2 } from 'lucide';
  import { trouble } from '../../state/trouble.svelte.js';
  import { words as fileWords } from '../../base/project/words.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { entryWords } from '../../base/link/words.js';
  import type ShareDialog from './ShareDialog.svelte';
  import type { Offer } from './offers.js';
  import { copyText } from '../../base/clipboard.js';

  const { compact }: { compact: boolean } = $props();
  const session = useSession();
  let shown = $state.raw<{ Dialog: typeof ShareDialog; offers: [Offer, ...Offer[]]; copying: Promise<boolean> }>();

  async function share() {
    const { playhead } = session;
    playhead.seek(playhead.tick);
    const tools = import('./offers.js');
    const offering = tools.then(({ offersOf }) => offersOf(session));
    const address = offering.then(
      async ([{ link }]) => (await tools).addressOf(link) ?? Promise.reject(new Error('Too long')),
    );
    const copying = copyText(address);
    const [dialog, offers] = await Promise.all([import('./ShareDialog.svelte'), offering]);
    shown = { Dialog: dialog.default, offers, copying };
  }
</script>

<button class="button primary" aria-haspopup="dialog" onclick={() => trouble.guard(fileWords.notOpened, share)}>
  <Icon icon={Share2} size={15} /><span class={{ unseen: compact }}>{entryWords.share}</span>
</button>
{#if shown}<shown.Dialog offers={shown.offers} copying={shown.copying} onclose={() => (shown = undefined)} />{/if}
