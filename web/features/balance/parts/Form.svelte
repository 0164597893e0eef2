<!-- The fields of a question that is asked by pressing a button. -->
<script lang="ts">
  import { Play } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    action: string;
    /** Why it cannot be asked as it stands; empty if it can. */
    problem: string;
    onsubmit: () => void;
    first: Snippet;
    second: Snippet;
  }

  const { action, problem, onsubmit, first, second }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!problem) onsubmit();
  }
</script>

<form onsubmit={submit}>
  <div>{@render first()}</div>
  <div>
    {@render second()}
    <button class="button primary" type="submit" disabled={problem !== ''}>
      <Icon icon={Play} size={12} />{action}
    </button>
  </div>
  {#if problem}<p class="warn" role="status">{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    flex-basis: 100%;
    gap: 8px;
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  div {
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
