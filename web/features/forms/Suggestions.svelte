<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { placeBeside } from '../../ui/overlays.svelte.js';
  import type { Option } from './options.js';
  import { words } from './words.js';

  interface Props {
    id: string;
    options: readonly Option[];
    active: number;
    under: HTMLElement;
    onchoose: (option: Option) => void;
  }

  const { id, options, active, under, onchoose }: Props = $props();
  let list = $state<HTMLElement>();

  /** Out of the panel, which clips whatever is inside it. */
  function lift(element: HTMLElement) {
    document.body.append(element);
    return () => element.remove();
  }

  function place() {
    if (list?.isConnected) placeBeside(list, under.getBoundingClientRect());
  }

  $effect(() => {
    void options;
    place();
  });
  $effect(() => list?.querySelector(`#${id}-${active}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<svelte:window onscrollcapture={place} />

<!-- The keys are the input's, which keeps the focus. -->
<div
  bind:this={list}
  {id}
  class="floating"
  {@attach lift}
  role="listbox"
  tabindex="-1"
  aria-label={words.suggestions}
  onmousedown={(event) => event.preventDefault()}
>
  {#each options as option, index (index)}
    {#if option.group && option.group !== options[index - 1]?.group}
      <p class="caption" aria-hidden="true">{option.group}</p>
    {/if}
    <button
      id="{id}-{index}"
      role="option"
      tabindex="-1"
      aria-selected={index === active}
      onclick={() => onchoose(option)}
    >
      {#if option.icon}
        <Icon icon={option.icon} color={option.color ?? 'var(--muted)'} />
      {/if}
      <span class="grow">
        <span class="clip">{option.label}</span>
        {#if option.hint}<span class="hint clip muted">{option.hint}</span>{/if}
      </span>
    </button>
  {:else}
    <button class="muted" role="option" tabindex="-1" aria-selected="false" aria-disabled="true">
      {words.noMatch}
    </button>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 10;
    width: max-content;
    min-width: 200px;
    max-width: min(400px, 96vw);
    max-height: min(340px, 42vh);
    padding: 4px;
    overflow: hidden auto;
    font: 12.5px/1.4 var(--sans);
  }

  p {
    padding: 6px 8px 2px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: var(--control);
    padding: 3px 8px;
    border-radius: var(--radius);
  }

  button:hover {
    background: var(--raised);
  }

  button[aria-selected='true'] {
    background: var(--lit);
  }

  .clip {
    display: block;
  }

  .hint {
    font-size: 11.5px;
  }
</style>
