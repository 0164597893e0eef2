<!-- One thing in a list, with its menu: by the button, by a right-click, or by the keys that its items name. -->
<script lang="ts">
  import { Ellipsis, type IconNode } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { HTMLLiAttributes } from 'svelte/elements';
  import Icon from '../../ui/Icon.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import type { RowAction } from './actions.js';
  import { words } from './words.js';

  interface Props extends HTMLLiAttributes {
    name: string;
    /** If only a part of the name is shown. */
    text?: string;
    icon?: IconNode;
    color?: string;
    tip?: string;
    faint?: boolean;
    current?: boolean;
    actions: () => readonly RowAction[];
    onchoose: () => void;
    before?: Snippet;
    children?: Snippet;
  }

  const {
    name,
    text = name,
    icon,
    color,
    tip = '',
    faint,
    current,
    actions,
    onchoose,
    before,
    children,
    ...rest
  }: Props = $props();

  const openMenu = (event: MouseEvent) => overlays.openMenu(event, words.actionsOn(name), actions());

  function onkeydown(event: KeyboardEvent) {
    const action = actions().find(({ key, disabled }) => key === event.key && !disabled);
    if (action) event.preventDefault();
    action?.run();
  }
</script>

<li {...rest} class={['row', { lit: current }, rest.class]} oncontextmenu={openMenu}>
  {@render before?.()}
  <button
    class={['name', { muted: faint }]}
    aria-label={name}
    aria-current={current}
    data-stop
    data-tip={`${name}\n${tip}`}
    onclick={onchoose}
    {onkeydown}
  >
    {#if icon}<Icon {icon} {color} />{/if}
    <span class="clip">{text}</span>
  </button>
  {#if children}<span class="note muted clip">{@render children()}</span>{/if}
  <button class="more muted" aria-label={words.actionsOn(name)} aria-haspopup="menu" onclick={openMenu}>
    <Icon icon={Ellipsis} />
  </button>
</li>

<style>
  li {
    gap: 0;
    padding-right: 4px;
    background: none;
  }

  li.lit {
    background: var(--lit);
  }

  li:hover {
    background: var(--raised);
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: calc(var(--control) - 2px);
  }

  .name {
    flex: 1 1 auto;
    min-width: 0;
  }

  .note {
    flex: 0 1000 auto;
    margin-left: 8px;
    font-size: 11px;
  }

  .more {
    flex: none;
    justify-content: center;
    width: 24px;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) .more {
      opacity: 0;
    }
  }
</style>
