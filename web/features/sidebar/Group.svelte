<!-- A heading that folds, over a list that is cut short until asked, as a project may have thousands of names. -->
<script lang="ts" generics="Item extends { name: string }">
  import { ChevronDown, ChevronRight, Plus } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { words } from './words.js';

  interface Props {
    title: string;
    items: readonly Item[];
    row: Snippet<[Item]>;
    searching: boolean;
    add?: { label: string; run: () => void };
    /** More controls for the heading. */
    children?: Snippet;
  }

  const SHOWN_AT_FIRST = 60;
  const { title, items, row, searching, add, children }: Props = $props();

  let folded = $state(false);
  let limit = $state(SHOWN_AT_FIRST);
  const open = $derived(!folded || searching);
</script>

{#if items.length > 0 || !searching}
  <div class="heading">
    <button class="fold grow" aria-expanded={open} data-stop onclick={() => (folded = !folded)}>
      <Icon icon={open && items.length > 0 ? ChevronDown : ChevronRight} size={12} color="var(--muted)" />
      <strong class="clip">{title}</strong>
      {#if items.length > 0}<span class="muted">{items.length}</span>{/if}
    </button>
    {@render children?.()}
    {#if add}<IconButton icon={Plus} label={add.label} class="muted" onclick={add.run} />{/if}
  </div>
  {#if open && items.length > 0}
    <ul aria-label={title}>
      {#each items.slice(0, limit) as item (item.name)}{@render row(item)}{/each}
      {#if items.length > limit}
        <li>
          <button class="row link muted" data-stop onclick={() => (limit = Infinity)}>
            {words.showAll(items.length)}
          </button>
        </li>
      {/if}
    </ul>
  {/if}
{/if}

<style>
  .heading {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    padding: 2px 3px 0 8px;
    background: var(--panel);
  }

  .fold {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  strong {
    font-weight: 600;
  }

  ul {
    padding-bottom: 4px;
  }
</style>
