<script lang="ts">
  import { Share2 } from 'lucide';
  import type { Link } from '../../base/link/link.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import { words as fileWords } from '../../base/project/words.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { entryWords } from '../../base/link/words.js';
  import type ShareDialog from './ShareDialog.svelte';
  import { sharedProjectOf, type SharedProject } from '../../state/sharing/shared-project.js';
  import { packedSourceOf, viewOf } from '../../state/sharing/view.js';

  const { compact }: { compact: boolean } = $props();
  const session = useSession();
  let shown = $state.raw<{ Dialog: typeof ShareDialog; link: Link; project: SharedProject }>();

  async function share() {
    const { draft, playhead } = session;
    playhead.seek(playhead.tick);
    const view = viewOf(session);
    const isBuiltIn = draft.original?.kind === 'sample' || draft.original?.kind === 'lesson';
    const [dialog, project] = await Promise.all([import('./ShareDialog.svelte'), sharedProjectOf(draft)]);
    const source = isBuiltIn ? draft.original : await packedSourceOf(project);
    shown = { Dialog: dialog.default, link: { ...view, source }, project };
  }
</script>

<button class="button primary" aria-haspopup="dialog" onclick={() => trouble.guard(fileWords.notOpened, share)}>
  <Icon icon={Share2} size={15} /><span class={{ unseen: compact }}>{entryWords.share}</span>
</button>
{#if shown}<shown.Dialog link={shown.link} project={shown.project} onclose={() => (shown = undefined)} />{/if}
