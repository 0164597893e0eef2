<!-- Maximises the pane that it is in. A panel that has the layout to itself gets none. -->
<script lang="ts">
  import { Maximize2, Minimize2 } from 'lucide';
  import { hasContext, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { t } from '../base/text/index.js';
  import IconButton from './IconButton.svelte';
  import { IN_SPLIT, maximised } from './maximised.svelte.js';

  interface Props {
    needsTransport?: boolean;
    /** The shortcut means this pane when neither the focus nor the pointer is in any. */
    first?: boolean;
    class?: string;
  }

  const { needsTransport = false, first = false, ...rest }: Props = $props();
  const inSplit = hasContext(IN_SPLIT);

  let pane = $state.raw<HTMLElement | null>(null);
  const isOn = $derived(pane === maximised.pane);

  function toggle({ currentTarget: button }: { currentTarget: HTMLElement }) {
    if (isOn || !pane) return void maximised.restore();
    maximised.choose({ pane, needsTransport: () => needsTransport });
    if (!pane.contains(document.activeElement)) button.focus();
  }

  function settle(button: HTMLElement) {
    const home = (pane = button.closest<HTMLElement>('.pane'));
    return () => untrack(() => maximised.pane === home && maximised.restore());
  }

  // The page's shortcuts leave an editor's keys alone. An Escape that it has no use for still leads back.
  $effect(() => {
    if (!isOn || !pane) return;
    return on(pane, 'keydown', ({ key, target, defaultPrevented }) => {
      const inEditor = target instanceof HTMLElement && target.isContentEditable;
      if (key === 'Escape' && inEditor && !defaultPrevented) maximised.restore();
    });
  });
</script>

{#if inSplit}
  <IconButton
    icon={isOn ? Minimize2 : Maximize2}
    label={isOn ? t.restore : t.maximise}
    keys={isOn ? 'Escape' : 'M'}
    data-maximise={first ? 'first' : ''}
    onclick={toggle}
    {...rest}
    {@attach settle}
  />
{/if}
