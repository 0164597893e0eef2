<script lang="ts">
  import {
    ChevronsDownUp,
    ChevronsUpDown,
    Clapperboard,
    Download,
    FileJson,
    FileSpreadsheet,
    Image,
    ListFilter,
    MoveHorizontal,
    ScanSearch,
    ZoomIn,
    ZoomOut,
    type IconNode,
  } from 'lucide';
  import type { LaneKind } from '#engine';
  import type { Recipe } from '../../engine/protocol.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import { Lanes } from './lanes.svelte.js';
  import Tracks from './Tracks.svelte';
  import Transport from './Transport.svelte';

  const KINDS: readonly LaneKind[] = ['ability', 'effect', 'tag', 'attribute', 'cue', 'clock'];

  /** The player has no dialogs. */
  const { offersClip = true }: { offersClip?: boolean } = $props();
  const session = useSession();
  const { viewport, playhead } = session;
  const lanes = new Lanes(session);
  const run = $derived(session.run);

  watch(
    () => session.draft,
    () => lanes.folds.clear(),
  );
  // A closed unit shows its casts and its health, so it opens for a question about anything else.
  $effect(() => {
    const { subject } = session.selection;
    const hidden = subject?.kind === 'effect' || (subject?.kind === 'value' && subject.attribute !== run?.data.health);
    if (hidden || !subject) lanes.folds.visit(subject?.unit ?? null);
  });
  watch(
    () => playhead.seconds,
    (seconds) => viewport.follow(seconds),
  );
  let framedOptions: Recipe['options'] | undefined;
  watch(
    () => [run, session.pin.run] as const,
    ([shown, pinned]) => {
      const options = shown?.remote.recipe.options;
      if (shown?.data.game) viewport.frame(Infinity, false);
      else if (shown)
        viewport.frame(Math.max(shown.actionSeconds, pinned?.actionSeconds ?? 0), options === framedOptions);
      framedOptions = options;
    },
  );

  function openLanesMenu(event: MouseEvent) {
    overlays.openMenu(event, t.timeline.lanes, [
      { label: t.timeline.expandAll, icon: ChevronsUpDown, run: () => lanes.openAll(true) },
      { label: t.timeline.collapseAll, icon: ChevronsDownUp, run: () => lanes.openAll(false) },
      ...[...KINDS, ...(session.run?.data.network ? (['prediction'] as const) : [])].map((kind) => ({
        label: t.timeline.laneKinds[kind],
        checked: () => !lanes.hidden.has(kind),
        run: () => lanes.toggleKind(kind),
      })),
    ]);
  }

  function openExportMenu(event: MouseEvent) {
    const item = (format: 'png' | 'csv' | 'json', icon: IconNode) => ({
      label: t.export[format],
      icon,
      run: async () => run && (await import('./export/download.js')).EXPORTS[format](run, lanes),
    });
    overlays.openMenu(event, t.export.title, [
      ...(offersClip ? [{ label: t.export.clip, icon: Clapperboard, run: () => (session.dialog = 'clip') }] : []),
      item('png', Image),
      item('csv', FileSpreadsheet),
      ...(run?.data.game ? [] : [item('json', FileJson)]),
    ]);
  }
</script>

<section class="panel layer" aria-label={t.timeline.title}>
  <header>
    <Transport />
    <span class="zoom">
      <IconButton
        icon={ZoomOut}
        label={t.timeline.zoomOut}
        keys="-"
        onclick={() => viewport.step(-1, playhead.seconds)}
      />
      <IconButton icon={ZoomIn} label={t.timeline.zoomIn} keys="+" onclick={() => viewport.step(1, playhead.seconds)} />
    </span>
    <IconButton
      icon={viewport.canFit ? ScanSearch : MoveHorizontal}
      label={viewport.canFit ? t.timeline.fit : t.timeline.whole}
      keys={viewport.canFit ? 'F' : undefined}
      disabled={!viewport.zoomed && !viewport.canFit}
      onclick={() => (viewport.canFit ? viewport.fit() : viewport.showWhole())}
    />
    <IconButton
      icon={ListFilter}
      label={t.timeline.lanes}
      aria-haspopup="menu"
      disabled={!run}
      onclick={openLanesMenu}
    />
    <IconButton icon={Download} label={t.export.title} aria-haspopup="menu" disabled={!run} onclick={openExportMenu} />
    <MaximiseButton />
  </header>
  {#if run}
    <Tracks {run} {lanes} />
  {:else}
    <Empty title={t.timeline.title} hint={t.timeline.empty} />
  {/if}
</section>

<style>
  .panel > header {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 2px;
    height: auto;
    min-height: var(--head);
  }

  .zoom {
    display: contents;
  }

  @container (max-width: 600px) {
    .zoom {
      display: none;
    }
  }
</style>
