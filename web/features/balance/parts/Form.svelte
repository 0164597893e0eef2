<!-- The fields of a question that is asked by pressing a button. -->
<script lang="ts">
  import { Play } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    action: string;
    /** False while something is yet to be chosen, which needs no warning. */
    isReady?: boolean;
    /** Why it cannot be asked as it stands; empty if it can. */
    problem?: string;
    onsubmit: () => void;
    /** Its rows, each a `div`. */
    children?: Snippet;
    /** The row that ends in the button. */
    last: Snippet;
  }

  const { action, isReady = true, problem = '', onsubmit, children, last }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit();
  }
</script>

<form onsubmit={submit}>
  {@render children?.()}
  <div>
    {@render last()}
    <button class="button primary" type="submit" disabled={!isReady || problem !== ''}>
      <Icon icon={Play} size={12} />{action}
    </button>
  </div>
  {#if problem}<p class="warn" role="status">{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex-basis: 100%;
    gap: 8px;
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  form > :global(div) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 10px;
  }

  button {
    margin-left: auto;
    padding-inline: 14px;
  }
</style>
