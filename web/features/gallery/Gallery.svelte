<script lang="ts">
  import { SearchX } from 'lucide';
  import { formatLink } from '../../base/link/link.js';
  import { styleOf } from '../../state/views/style.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { shelves } from './samples.js';

  const { onclose }: { onclose: () => void } = $props();

  let search = $state('');
  let list: HTMLElement;
  const found = $derived(shelves(search));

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
  </form>
  <div class="scroll" bind:this={list}>
    {#each found as [heading, samples] (heading)}
      <section aria-label={heading}>
        <h3 class="caption">{heading}</h3>
        <ul>
          {#each samples as { id, title, description, look } (id)}
            {const { icon, color } = $derived(styleOf('ability', { name: title, look }))}
            <li>
              <a href={formatLink({ source: { kind: 'sample', value: id }, options: {} })} onclick={onclose}>
                <span class="icon" style:--color={color}><Icon {icon} {color} size={19} /></span>
                <strong>{title}</strong>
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
    gap: 8px;
  }

  a {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 1px 12px;
    height: 100%;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
    background: var(--raised);
  }

  .icon {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--color) 16%, transparent);
  }

  strong {
    font-size: 13.5px;
    font-weight: 600;
  }

  .about {
    font-size: 12px;
  }
</style>
