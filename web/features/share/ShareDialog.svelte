<script lang="ts">
  import { AppWindow, FileArchive, TriangleAlert, type IconNode } from 'lucide';
  import { formatView, type Link } from '../../base/link/link.js';
  import { downloadZip } from '../files/actions.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import { words as fileWords } from '../../base/project/words.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import CopyField from './CopyField.svelte';
  import { embedCode } from './html.js';
  import type { SharedProject } from '../../state/sharing/shared-project.js';
  import { siteAddress } from '../../state/sharing/view.js';
  import { words } from './words.js';

  const LONGEST_IN_CHAT = 2_000;
  /** Firefox's limit, which is half of Chromium's. */
  const LONGEST_IN_BROWSER = 2 ** 20;

  const { link, project, onclose }: { link: Link; project: SharedProject; onclose: () => void } = $props();
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  let paused = $state(true);
  const view = $derived({ ...link, time: paused ? link.time : undefined });
  const address = $derived(siteAddress() + formatView(view));
  const embed = $derived(embedCode(siteAddress() + formatView({ ...view, embed: true }), project.title));
  const opens = $derived(address.length <= LONGEST_IN_BROWSER);

  function downloadPage() {
    void trouble.guard(fileWords.notSaved, async () => {
      await (await import('./saved-page.js')).downloadPage(project, view);
    });
  }
</script>

{#snippet warning(text: string)}
  <p class="warning"><Icon icon={TriangleAlert} color="var(--warn)" />{text}</p>
{/snippet}

{#snippet file(icon: IconNode, label: string, hint: string, onclick: () => void)}
  <button class="file" {onclick}>
    <Icon {icon} size={20} color="var(--accent)" />
    <span><strong>{label}</strong> <span class="muted">{hint}</span></span>
  </button>
{/snippet}

<Dialog title={words.title} width={560} {onclose}>
  <div class="scroll">
    {#if opens}
      <CopyField label={words.link} text={address} eager />
      <div class="line">
        {#if link.time !== undefined}
          <label><input type="checkbox" bind:checked={paused} />{words.paused(t.seconds(link.time))}</label>
        {/if}
        <span class={['length', address.length > LONGEST_IN_CHAT ? 'warn' : 'muted']}>
          {words.length(address.length)}
        </span>
      </div>
      <p class="muted">{link.source?.kind === 'p' ? words.holdsAll : words.namesSample}</p>
      {#if address.length > LONGEST_IN_CHAT}{@render warning(words.mayBeCut(LONGEST_IN_CHAT))}{/if}
      {#if isLocal}{@render warning(words.localOnly)}{/if}
    {:else}
      {@render warning(words.tooLong)}
    {/if}
    {#if project.leftOut.length > 0}<p class="muted">{words.leftOut(project.leftOut)}</p>{/if}

    <h3 class="caption">{words.files}</h3>
    <div class="files">
      {@render file(AppWindow, words.page, words.pageHint, downloadPage)}
      {@render file(FileArchive, fileWords.downloadZip, words.zipHint, () => downloadZip(project))}
    </div>

    {#if opens}
      <h3 class="caption">{words.embed}</h3>
      <CopyField label={words.embed} text={embed} />
    {/if}
  </div>
</Dialog>

<style>
  .scroll {
    display: grid;
    flex: auto;
    gap: 8px;
    padding: 4px 20px 20px;
  }

  .line,
  label,
  .warning {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  label input {
    margin: 0;
    accent-color: var(--accent);
  }

  .length {
    margin-left: auto;
  }

  .warning {
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--lit);
  }

  h3 {
    margin-top: 12px;
  }

  .files {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 8px;
  }

  .file {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  .file:hover {
    background: var(--raised);
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
