<!-- Explains the field under the pointer or the focus, in a place of its own so that nothing jumps. -->
<script lang="ts">
  import Help from '../../ui/Help.svelte';

  const { title, help }: { title: string | undefined; help: string } = $props();
</script>

<p class="muted">
  {#if title}<strong>{title}</strong>{/if}
  <Help text={help} />
</p>

<style>
  p {
    flex: none;
    height: 44px;
    padding: 5px 10px;
    overflow: hidden;
    border-top: 1px solid var(--line);
    font-size: 12px;
    line-height: 17px;
  }

  strong {
    color: var(--ink);
    font-weight: 550;
  }

  @media (max-height: 500px) {
    p {
      display: none;
    }
  }
</style>
