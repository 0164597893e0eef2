<script lang="ts">
  import EditorPanel from './EditorPanel.svelte';
  import Sidebar from '../../features/sidebar/Sidebar.svelte';
  import { clamp } from '../../base/math.js';
  import Split from '../../ui/Split.svelte';
  import Inspector from './Inspector.svelte';
  import Later from './Later.svelte';
  import RunPanels from './RunPanels.svelte';

  /** The samples' lines fit in this many pixels. */
  const EDITOR_WIDTH = 450;

  const shares = {
    run: 42,
    moment: innerWidth < 1200 ? 58 : 66,
    history: 68,
    answering: 52,
    networkRun: 46,
    networkMoment: 74,
  };
  const editorShare = clamp(Math.round((100 * EDITOR_WIDTH) / innerWidth), 28, 40);
</script>

{#snippet text()}
  <Split name="text" stacked initial={82}>
    {#snippet first()}<EditorPanel />{/snippet}
    {#snippet second()}<Later load={() => import('../../features/checks/ChecksPanel.svelte')} />{/snippet}
  </Split>
{/snippet}

{#snippet answers()}
  <Split name="answers" initial={45}>
    {#snippet first()}<Later load={() => import('../../features/log/Log.svelte')} />{/snippet}
    {#snippet second()}<Inspector />{/snippet}
  </Split>
{/snippet}

{#snippet run()}<RunPanels {shares} {answers} />{/snippet}

<main>
  <Sidebar>
    {#snippet children(isOpen)}
      <Split name={isOpen ? 'narrowed' : 'page'} initial={editorShare + (isOpen ? 6 : 1)} first={text} second={run} />
    {/snippet}
  </Sidebar>
</main>
