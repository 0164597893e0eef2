<!-- What the sandbox and the player both have around their panels: theme, title, shortcuts, and all that floats. -->
<script lang="ts">
  import { rewrites } from '../state/document/rewrites.svelte.js';
  import { theme } from '../ui/theme.svelte.js';
  import { usePlayer } from '../state/play/player.svelte.js';
  import { useSession } from '../state/session.svelte.js';
  import { t } from '../base/text/index.js';
  import Menu from '../ui/Menu.svelte';
  import Notice from '../ui/Notice.svelte';
  import { overlays } from '../ui/overlays.svelte.js';
  import PromptDialog from '../ui/PromptDialog.svelte';
  import Tooltip from '../ui/Tooltip.svelte';
  import { handleShortcut, noteClick } from './shortcuts/shortcuts.js';

  const session = useSession();
  const player = usePlayer();

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.name;
    document.title = [session.draft.title, t.product].filter(Boolean).join(' · ');
  });
</script>

<svelte:window onkeydown={(event) => handleShortcut(event, session, player)} onpointerdown={noteClick} />

{#if overlays.prompt}<PromptDialog prompt={overlays.prompt} />{/if}
{#if rewrites.shown}
  {#await import('../features/drafts/RewritesDialog.svelte') then { default: RewritesDialog }}
    <RewritesDialog changes={rewrites.shown} onclose={() => (rewrites.shown = null)} />
  {/await}
{/if}
<Menu />
<Tooltip />
<Notice />
