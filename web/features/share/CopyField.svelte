<!-- Text to take away, with a button that copies it. -->
<script lang="ts">
  import { Check, Copy } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { words } from './words.js';

  interface Props {
    label: string;
    text: string;
    /** Copies it without being asked, and again whenever it changes. */
    eager?: boolean;
  }

  const { label, text, eager = false }: Props = $props();
  let outcome = $state.raw<{ text: string; copied: boolean }>();
  const copied = $derived(outcome?.text === text ? outcome.copied : undefined);

  async function copy(text: string, wasAsked: boolean) {
    try {
      await navigator.clipboard.writeText(text);
      outcome = { text, copied: true };
    } catch {
      if (wasAsked) outcome = { text, copied: false };
    }
  }

  $effect(() => {
    if (eager) void copy(text, false);
  });
</script>

<div>
  <input class="field" readonly aria-label={label} value={text} onfocus={(event) => event.currentTarget.select()} />
  <button class={['button', eager ? 'primary' : 'outlined']} onclick={() => copy(text, true)}>
    <Icon icon={copied ? Check : Copy} /><span aria-live="polite">{copied ? words.copied : words.copy}</span>
    <span class="unseen">{label}</span>
  </button>
</div>
{#if copied === false}<p class="bad" role="alert">{words.notCopied}</p>{/if}

<style>
  div {
    --control: 32px;
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
    width: 0;
    font: 12px var(--mono);
    text-overflow: ellipsis;
  }

  button {
    width: 88px;
  }
</style>
