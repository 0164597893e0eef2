<!-- The camera, for those with no wheel or no pointer. While one of these has the focus, the arrow keys pan. -->
<script lang="ts">
  import { LocateFixed, Scan, ZoomIn, ZoomOut } from 'lucide';
  import { t } from '../../base/text/index.js';
  import { inLanguage } from '../../base/text/language.js';
  import type { Point } from '../../ui/gestures.js';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Camera, Framing } from '../picture/camera.js';

  interface Props {
    camera: Camera;
    /** The framing that holds the whole run. */
    whole: Framing;
    /** The viewer's own; null while the camera follows the fight. */
    framing: Framing | null;
  }

  let { camera, whole, framing = $bindable() }: Props = $props();

  const ZOOM_STEP = 1.3;
  const PANS: Readonly<Record<string, Point>> = {
    ArrowLeft: { x: 40, y: 0 },
    ArrowRight: { x: -40, y: 0 },
    ArrowUp: { x: 0, y: 40 },
    ArrowDown: { x: 0, y: -40 },
  };
  const words = inLanguage(
    { follow: 'Follow the fight', closer: 'Move the camera in', further: 'Move the camera out', pan: 'Arrow keys pan' },
    { follow: '跟随战斗', closer: '拉近镜头', further: '拉远镜头', pan: '方向键平移' },
  );

  const zoom = (factor: number) => (framing = camera.zoomed(factor, camera.toCanvas(camera.framing)));

  function onkeydown(event: KeyboardEvent) {
    const by = PANS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    framing = camera.panned(by);
  }
</script>

<IconButton icon={ZoomIn} label={words.closer} keys={words.pan} {onkeydown} onclick={() => zoom(ZOOM_STEP)} />
<IconButton icon={ZoomOut} label={words.further} keys={words.pan} {onkeydown} onclick={() => zoom(1 / ZOOM_STEP)} />
<IconButton
  icon={framing ? LocateFixed : Scan}
  label={framing ? words.follow : t.arena.fit}
  class={{ primary: framing !== null }}
  onclick={() => (framing = framing ? null : whole)}
/>
