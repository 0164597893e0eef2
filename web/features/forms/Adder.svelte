<!-- A quiet button that turns into a search box. -->
<script lang="ts">
  import { Plus } from 'lucide';
  import { tick } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Input from './Input.svelte';
  import type { Option } from './options.js';
  import { words } from './words.js';

  interface Props {
    label: string;
    /** What the button says; by default, its label. */
    text?: string;
    options?: (typed: string) => readonly Option[];
    strict?: boolean;
    onadd: (name: string, gesture: object) => void;
  }

  const { label, text = label, options, strict, onadd }: Props = $props();

  let holder: HTMLElement | undefined;
  let isOpen = $state(false);

  /** The focus follows from the button to the box and back, unless it has gone elsewhere. */
  async function toggle(open: boolean) {
    isOpen = open;
    await tick();
    if (open || document.activeElement === document.body) holder?.querySelector<HTMLElement>('input, button')?.focus();
  }

  function oncommit(name: string, gesture: object) {
    if (name.trim() !== '') onadd(name.trim(), gesture);
    void toggle(false);
  }

  const placeholder = $derived(strict ? words.search : options ? words.pick : words.name);
</script>

<span class={{ isOpen }} bind:this={holder}>
  {#if isOpen}
    <Input {label} {placeholder} {options} {strict} {oncommit} onleave={() => isOpen && toggle(false)} />
  {:else}
    <button class="chip add" aria-label={label} onclick={() => toggle(true)}>
      <Icon icon={Plus} size={12} />{text}
    </button>
  {/if}
</span>

<style>
  span {
    display: flex;
  }

  .isOpen {
    flex: 1 1 150px;
  }
</style>
