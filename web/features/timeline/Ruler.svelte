<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { gestures, type Gestures, type Point } from '../../ui/gestures.js';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { checksNear, paintRuler, RULER_HEIGHT } from './paint-ruler.js';
  import type { Scene } from './scene.js';

  const MOST_CHECKS_IN_A_TIP = 6;

  const { scene, zoom }: { scene: Scene; zoom: Gestures['zoom'] } = $props();
  const session = useSession();
  const { playhead } = session;

  const checksAt = (at: Point | null) => (at && at.y > RULER_HEIGHT / 2 ? checksNear(scene, at.x) : []);

  const handlers: Gestures = {
    click(at) {
      const checks = checksAt(at);
      const check = checks.find(({ passed }) => !passed) ?? checks[0];
      playhead.seek(check?.tick ?? scene.scale.tick(at.x));
      if (check) session.reveal(check.place);
    },
    hover(at, event) {
      const lines = checksAt(at).map(({ passed, text, detail }) =>
        passed ? `✓ ${text}` : `✕ ${text}: ${detail.text}`,
      );
      const tip = { title: t.checks.checks, lines: lines.slice(0, MOST_CHECKS_IN_A_TIP) };
      overlays.showTip(lines.length > 0 ? tip : null, event);
    },
    drag: () => ({ move: (to) => playhead.seek(scene.scale.tick(Math.max(0, Math.min(to.x, scene.scale.width)))) }),
    zoom: (factor, at) => zoom(factor, at),
  };
</script>

<!-- Its keys are the page's own shortcuts. -->
<div
  role="slider"
  tabindex="0"
  aria-label={t.transport.playhead}
  aria-valuemin={scene.run.firstTick}
  aria-valuemax={scene.run.summary.lastTick}
  aria-valuenow={playhead.tick}
  aria-valuetext={t.seconds(playhead.seconds)}
  style:height="{RULER_HEIGHT}px"
>
  <Canvas paint={(context) => paintRuler(context, scene)} {@attach gestures(handlers)} />
</div>

<style>
  div {
    position: relative;
    cursor: ew-resize;
  }
</style>
