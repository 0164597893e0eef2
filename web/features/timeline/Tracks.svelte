<!-- The ruler, the labels and the lanes. Only rows in view exist, and the playhead moves without a repaint. -->
<script lang="ts">
  import { tick as drawn } from 'svelte';
  import type { RunView } from '../../engine/run-view.js';
  import type { Context } from '../../base/look/paint.js';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { gestures, pointIn, type Gestures, type Point } from '../../ui/gestures.js';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import { watch } from '../../ui/watch.svelte.js';
  import { showEventTip } from '../../state/views/event-tip.js';
  import { hitAt } from './hit.js';
  import type { Lanes } from './lanes.svelte.js';
  import { paintRows } from './paint-rows.js';
  import RowLabel from './RowLabel.svelte';
  import { bottomOf, rowsWithin, type Row } from './rows.js';
  import Ruler from './Ruler.svelte';

  const { run, lanes }: { run: RunView; lanes: Lanes } = $props();
  const session = useSession();
  const player = usePlayer();
  const { viewport, playhead, selection } = session;

  let scroller: HTMLElement;
  let scrollTop = $state(0);
  let width = $state(0);
  let height = $state(0);
  let pointing = $state(false);

  const scene = $derived(lanes.scene(run, width));
  const inView = $derived(rowsWithin(lanes.rows, scrollTop, scrollTop + height));
  const playheadX = $derived(scene.scale.x(playhead.tick));
  const hit = (at: Point) => hitAt(scene, inView, { x: at.x, y: at.y + scrollTop });

  function paint(context: Context) {
    context.translate(0, -scrollTop);
    paintRows(context, scene, inView, { top: scrollTop, height });
  }

  function scrollBy({ x, y }: Point) {
    viewport.pan(run.seconds(x / scene.scale.perTick));
    scroller.scrollTop += y;
  }

  const handlers: Gestures = {
    click(at) {
      const { row, lane, event = -1, tick = scene.scale.tick(at.x) } = hit(at) ?? {};
      playhead.seek(tick);
      if (event >= 0) void session.selectEventById(run, event, tick).then(() => (selection.lit = lane?.name ?? null));
      else if (lane) session.selectLane(run, lane);
      else if (row) session.askWhyIdle(run, row.unit);
    },
    hover(at, event) {
      const found = at && hit(at);
      pointing = Boolean(found?.tip);
      showEventTip(run, found?.tip ?? null, found?.event, event);
    },
    drag: () => ({ move: (_, by) => scrollBy({ x: -by.x, y: -by.y }) }),
    zoom: (factor, at) => viewport.zoom(factor, run.seconds(scene.scale.tick(at.x))),
    scroll: scrollBy,
  };

  function oncontextmenu(event: MouseEvent & { currentTarget: Element }) {
    const { lane, value, tick } = hit(pointIn(event.currentTarget, event)) ?? {};
    if (!lane || value === undefined || tick === undefined) return;
    player.openValueMenu(event, run.unitName(lane.unit), lane.name, value, tick);
  }

  /** Scrolls to what was selected in another panel, unless it is in view already. */
  function bringIntoView(unit: string | null, lit: string | null) {
    const mine = lanes.rows.filter((row) => unit === null || run.unitName(row.unit) === unit);
    const litRows = mine.filter((row) => row.lane?.name === lit);
    const wanted = litRows.length > 0 || unit === null ? litRows : mine;
    const [first] = wanted;
    const isWhole = (row: Row) => row.top >= scrollTop && row.top + row.height <= scrollTop + height;
    if (first && height > 0 && !wanted.some(isWhole)) scroller.scrollTop = first.top - height / 3;
  }

  watch(
    () => [selection.unit, selection.lit, height] as const,
    ([unit, lit]) => void drawn().then(() => bringIntoView(unit, lit)),
  );
</script>

<div class={['tracks', { stale: session.runner.stale }]}>
  {#if inView[0]?.lane}
    <p class="owner row">
      <UnitBadge {run} unit={inView[0].unit} /><span class="clip">{run.unitName(inView[0].unit)}</span>
    </p>
  {/if}
  <div class="ruler" style:width="{width}px"><Ruler {scene} zoom={handlers.zoom} /></div>
  <div
    class="scroll"
    bind:this={scroller}
    bind:clientHeight={height}
    onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
  >
    <div class="rows" style:height="{bottomOf(lanes.rows)}px">
      {#each inView as row (row.key)}<RowLabel {run} {row} {lanes} />{/each}
      <div class={['lanes', { pointing }]} style:height="{height}px" role="img" aria-label={t.timeline.picture}>
        <Canvas
          {paint}
          bind:width
          {oncontextmenu}
          data-run={run.remote.id}
          data-seconds={viewport.span}
          {@attach gestures(handlers)}
        />
      </div>
    </div>
  </div>
  <div class="playhead" hidden={playheadX < 0 || playheadX > width} style:transform="translateX({playheadX}px)"></div>
</div>

<style>
  .tracks {
    --labels: 168px;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .stale .lanes {
    opacity: 0.5;
  }

  /* Whose lanes these are, once that unit's own row has scrolled away. */
  .owner {
    position: absolute;
    gap: 5px;
    width: var(--labels);
    padding-left: 23px;
    font-weight: 600;
  }

  .ruler {
    margin-left: var(--labels);
  }

  .scroll {
    border-top: 1px solid var(--line);
    scrollbar-gutter: stable;
  }

  .rows {
    position: relative;
    min-height: 100%;
  }

  .lanes {
    position: sticky;
    top: 0;
    margin-left: var(--labels);
    box-shadow: -1px 0 var(--line);
    cursor: grab;
  }

  .pointing {
    cursor: pointer;
  }

  .playhead {
    position: absolute;
    inset: 13px auto 0 calc(var(--labels) - 0.75px);
    width: 1.5px;
    background: var(--playhead);
    pointer-events: none;
    will-change: transform;
  }

  .playhead::before {
    content: '';
    position: absolute;
    top: 0;
    left: -4.75px;
    width: 11px;
    height: 7px;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  @container (max-width: 600px) {
    .tracks {
      --labels: 118px;
    }
  }
</style>
