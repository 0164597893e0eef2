<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** Whether it takes a whole row. */
    wide?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, note, wide = false, tools, children }: Props = $props();
</script>

<section class={{ wide }} aria-label={title}>
  <header>
    <h3>{title}</h3>
    {@render tools?.()}
    {#if note}<span class="muted">{note}</span>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 400px;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 10px 14px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  .wide {
    flex-basis: 100%;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 10px;
    min-height: var(--control);
  }

  h3 {
    font-size: 13px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 11.5px;
  }
</style>
