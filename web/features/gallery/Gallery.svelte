<script lang="ts">
  import { Pause, Play, SearchX } from 'lucide';
  import { onDestroy } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { formatLink } from '../../base/link/link.js';
  import { styleOf } from '../../state/views/style.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import CardPicture from './CardPicture.svelte';
  import { shelves } from './samples.js';
  import { Studio } from './studio.js';

  const { onclose }: { onclose: () => void } = $props();

  let search = $state('');
  let list: HTMLElement;
  const found = $derived(shelves(search));
  let still = $derived(prefersReducedMotion.current);

  const studio = new Studio();
  onDestroy(() => studio.close());

  /** As a form, it does not take the Enter that ends a word in an input method for its own. */
  function openFirst(event: SubmitEvent) {
    event.preventDefault();
    if (search !== '') list.querySelector('a')?.click();
  }
</script>

<Dialog title={t.gallery.title} width={1040} {onclose}>
  <form class="search" onsubmit={openFirst}>
    <input class="field" placeholder={t.gallery.search} aria-label={t.gallery.search} bind:value={search} />
    <p class="muted">{t.gallery.note}</p>
    <IconButton
      icon={still ? Play : Pause}
      label={still ? t.transport.play : t.transport.pause}
      class="outlined"
      onclick={() => (still = !still)}
    />
  </form>
  <div class="scroll" bind:this={list}>
    {#each found as [heading, samples] (heading)}
      <section aria-label={heading}>
        <h3 class="caption">{heading}</h3>
        <ul>
          {#each samples as sample (sample.id)}
            {const { id, title, description, look } = $derived(sample)}
            {const { icon, color } = $derived(styleOf('ability', { name: title, look }))}
            <li>
              <a href={formatLink({ source: { kind: 'sample', value: id }, options: {} })} onclick={onclose}>
                <CardPicture {sample} {studio} {still}><Icon {icon} color="var(--line)" size={40} /></CardPicture>
                <strong><Icon {icon} {color} size={16} />{title}</strong>
                <span class="about muted">{description}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {:else}
      <Empty icon={SearchX} title={t.gallery.none} hint={t.gallery.noneHint} />
    {/each}
  </div>
</Dialog>

<style>
  .search {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 16px;
    padding: 0 20px 12px;
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1 1 240px;
    height: 34px;
    font-size: 14px;
  }

  .scroll {
    flex: auto;
    padding: 0 20px 20px;
  }

  h3 {
    margin: 18px 0 8px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
    gap: 10px;
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
    background: var(--raised);
  }

  a:focus-visible {
    outline-offset: 0;
  }

  strong {
    display: flex;
    align-items: center;
    gap: 7px;
    padding: 9px 12px 2px;
    font-size: 13.5px;
    font-weight: 600;
  }

  .about {
    padding: 0 12px 10px;
    font-size: 12px;
  }
</style>
