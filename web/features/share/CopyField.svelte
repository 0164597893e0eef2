<!-- Text to take away, with a button that copies it. -->
<script lang="ts">
  import { Check, Copy } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { words } from './words.js';
  import { copyText } from '../../base/clipboard.js';

  interface Props {
    label: string;
    text: string;
    /** A copy of its first text that is under way. With one, it copies again whenever the text changes. */
    copying?: Promise<boolean>;
  }

  const { label, text, copying }: Props = $props();
  let outcome = $state.raw<{ text: string; copied: boolean }>();
  const copied = $derived(outcome?.text === text ? outcome.copied : undefined);

  async function note(text: string, copy: Promise<boolean>, wasAsked: boolean) {
    const copied = await copy;
    if (copied || wasAsked) outcome = { text, copied };
  }

  let isFirst = true;
  $effect(() => {
    if (copying) void note(text, isFirst ? copying : copyText(Promise.resolve(text)), false);
    isFirst = false;
  });
</script>

<div>
  <input class="field" readonly aria-label={label} value={text} onfocus={(event) => event.currentTarget.select()} />
  <button
    class={['button', copying ? 'primary' : 'outlined']}
    onclick={() => note(text, copyText(Promise.resolve(text)), true)}
  >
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
