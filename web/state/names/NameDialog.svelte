<!-- Asks for a name, and stays up with the reason if the engine will not have it. -->
<script lang="ts">
  import LineDialog from '../../ui/LineDialog.svelte';
  import { words } from './words.js';

  interface Props {
    title: string;
    verb: string;
    initial: string;
    hint?: string;
    /** Gives what is wrong with the name, or else what to do once the dialog has gone. */
    attempt: (name: string) => Promise<string | (() => void)>;
    onclose: () => void;
  }

  const { title, verb, initial, hint = '', attempt, onclose }: Props = $props();

  let value = $derived(initial);
  let refusal = $state.raw<{ name: string; reason: string }>();
  const problem = $derived(refusal?.name === value.trim() ? refusal.reason : '');
  let busy = false;
  let open = true;

  $effect(() => () => (open = false));

  async function onaccept(name: string) {
    if (busy) return;
    busy = true;
    const outcome = await attempt(name).finally(() => (busy = false));
    if (typeof outcome === 'string') refusal = { name, reason: outcome };
    else if (open) {
      onclose();
      outcome();
    }
  }
</script>

<LineDialog {title} label={words.name} {verb} bind:value {problem} {hint} {onaccept} {onclose} />
