<!-- Every number of a preset's kit that goes by level. -->
<script lang="ts">
  import { FlipHorizontal2, TrendingUp } from 'lucide';
  import type { Revision } from '../../../base/project/change.js';
  import { recall, remember } from '../../../base/storage/settings.js';
  import { askProject, enterProject } from '../../../engine/editor-client.js';
  import { levelsView } from '../../../state/levels-view.svelte.js';
  import { outlineOf } from '../../../state/names/outline.svelte.js';
  import { useSession } from '../../../state/session.svelte.js';
  import Empty from '../../../ui/Empty.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { readPasted } from '../editing/clipboard.js';
  import { BLANK, type Direction } from '../grid.js';
  import GridView from '../GridView.svelte';
  import { words } from '../words.js';
  import { kitGrid } from './kit-grid.js';

  const KEY = 'levelsRun';

  const session = useSession();
  const outline = outlineOf(session);
  const presets = $derived(outline.ofKind('preset').filter(({ isBuiltIn }) => !isBuiltIn));
  /** Undo turns to other files, which must not change the preset. */
  const { shownFile } = session.draft;
  const preset = $derived(
    (
      presets.find(({ name }) => name === levelsView.preset) ??
      presets.find(({ place }) => place?.file === shownFile) ??
      presets[0]
    )?.name,
  );
  let direction = $state<Direction>(recall(KEY) === 'down' ? 'down' : 'across');

  function turn() {
    direction = direction === 'down' ? 'across' : 'down';
    remember(KEY, direction);
  }

  const readerOf = (name: string, way: Direction) => async (files: Revision) => {
    enterProject(session.draft);
    return kitGrid(files, await askProject(files, 'numbersOfKit', name), way, {
      editsFor: (overrides) => askProject(files, 'editsFor', { overrides }),
      contentOf: async (text) => (await readPasted(text))[0]?.[0] ?? BLANK,
    });
  };
</script>

{#if preset !== undefined}
  {#key `${preset} ${direction}`}
    <GridView label={words.levelsOf(preset)} read={readerOf(preset, direction)}>
      <select
        class="field"
        aria-label={words.preset}
        value={preset}
        onchange={({ currentTarget }) => (levelsView.preset = currentTarget.value)}
      >
        {#each presets as { name } (name)}<option value={name}>{name}</option>{/each}
      </select>
      <IconButton icon={FlipHorizontal2} label={words.turn} onclick={turn} />
      {#snippet empty()}
        <Empty icon={TrendingUp} title={words.noLevels(preset)} hint={words.noLevelsHint} />
      {/snippet}
    </GridView>
  {/key}
{:else if outline.ready}
  <Empty icon={TrendingUp} title={words.noPresets} hint={words.noPresetsHint} />
{/if}

<style>
  select {
    flex: 0 1 auto;
  }
</style>
