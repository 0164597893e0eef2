<script lang="ts">
  import { AppWindow, Clapperboard, FileArchive, TriangleAlert, type IconNode } from 'lucide';
  import { formatView } from '../../base/link/link.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import { words as fileWords } from '../../base/project/words.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import CopyField from './CopyField.svelte';
  import { embedCode } from './html.js';
  import { siteAddress } from '../../state/sharing/view.js';
  import { words } from './words.js';
  import { downloadZip } from '../../state/sharing/download-zip.js';
  import { addressOf, type Offer } from './offers.js';
  import { faultIn } from './faults.js';
  import { Background } from '../../state/lesson/background.svelte.js';
  import { unitNamesOf } from '../../state/play/unit-names.js';
  import { useSession } from '../../state/session.svelte.js';
  import { hasLessonFile } from '../../base/lesson/carried.js';

  const LONGEST_IN_CHAT = 2_000;

  interface Props {
    offers: readonly [Offer, ...Offer[]];
    /** Of the first offer's link, which the click on Share began. */
    copying: Promise<boolean>;
    onclose: () => void;
  }

  const { offers, copying, onclose }: Props = $props();
  let chosen = $state(0);
  const { link, project } = $derived(offers[chosen] ?? offers[0]);
  const fault = new Background(() => {
    const [{ files }, { options }] = [project, link];
    return async (play) => ({ files, text: await faultIn(files, options, play) });
  });
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  const session = useSession();
  const units = $derived(unitNamesOf(session.run));
  let paused = $state(true);
  /** Empty for a link that only shows the run. */
  let unit = $state('');
  const view = $derived(
    unit
      ? { source: link.source, options: link.options, time: undefined, play: unit }
      : { ...link, time: paused ? link.time : undefined },
  );
  const address = $derived(addressOf(view));
  const embed = $derived(embedCode(siteAddress() + formatView({ ...view, embed: true }), project.title));

  function openClip() {
    onclose();
    session.dialog = 'clip';
  }

  function downloadPage() {
    void trouble.guard(fileWords.notSaved, async () => {
      await (await import('./saved-page.js')).downloadPage(project, view);
    });
  }
</script>

{#snippet warning(text: string)}
  <p class="warning" role="status"><Icon icon={TriangleAlert} color="var(--warn)" />{text}</p>
{/snippet}

{#snippet file(icon: IconNode, label: string, hint: string, onclick: () => void)}
  <button class="file" {onclick}>
    <Icon {icon} size={20} color="var(--accent)" />
    <span><strong>{label}</strong> <span class="muted">{hint}</span></span>
  </button>
{/snippet}

<Dialog title={words.title} width={560} {onclose}>
  <div class="scroll">
    {#if offers.length > 1}
      <div class="line" role="radiogroup" aria-label={words.what}>
        {#each offers as { kind }, index (kind)}
          <label><input type="radio" value={index} bind:group={chosen} />{words.offers[kind]}</label>
        {/each}
      </div>
    {/if}
    {#if address}
      <CopyField label={words.link} text={address} {copying} />
      <div class="line">
        {#if link.time !== undefined}
          <select class="field" aria-label={words.opening} bind:value={unit}>
            <option value="">{words.toWatch}</option>
            {#each units as name (name)}<option value={name}>{words.toPlay(name)}</option>{/each}
          </select>
          {#if !unit}
            <label><input type="checkbox" bind:checked={paused} />{words.paused(t.seconds(link.time))}</label>
          {/if}
        {/if}
        <span class={['length', address.length > LONGEST_IN_CHAT ? 'warn' : 'muted']}>
          {words.length(address.length)}
        </span>
      </div>
      <p class="muted">{link.source?.kind === 'p' ? words.holdsAll : words.namesSample}</p>
      {#if hasLessonFile(project.files)}<p class="muted">{words.opensAsLesson}</p>{/if}
      {#if address.length > LONGEST_IN_CHAT}{@render warning(words.mayBeCut(LONGEST_IN_CHAT))}{/if}
      {#if isLocal}{@render warning(words.localOnly)}{/if}
    {:else}
      {@render warning(words.tooLong)}
    {/if}
    {#if fault.result?.files === project.files && fault.result.text}{@render warning(fault.result.text)}{/if}
    {#if project.leftOut.length > 0}<p class="muted">{words.leftOut(project.leftOut)}</p>{/if}

    <h3 class="caption">{words.files}</h3>
    {#if session.run}{@render file(Clapperboard, words.clip, words.clipHint, openClip)}{/if}
    <div class="files">
      {@render file(AppWindow, words.page, words.pageHint, downloadPage)}
      {@render file(FileArchive, fileWords.downloadZip, words.zipHint, () => downloadZip(project))}
    </div>

    {#if address}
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

  .line {
    flex-wrap: wrap;
    column-gap: 16px;
  }

  label input {
    margin: 0;
    accent-color: var(--accent);
  }

  select {
    max-width: 200px;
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
