/** Paints play, so that the page's own thread is free to hear the keys. Each frame takes the newest picture. */
import { paintScaled, type Context } from '../../../base/look/paint.js';
import { adoptTheme } from '../../../base/look/theme.js';
import { Camera } from '../../../state/picture/camera.js';
import type { NumberWords } from '../../../state/picture/numbers.js';
import { paintArena } from '../../../state/picture/paint-arena.js';
import { stageOf } from '../../../state/picture/stage.js';
import { rosterOf } from '../../../state/picture/roster.js';
import { paintGuides } from './paint-guides.js';
import { AMOUNT, type Picture, type Setup } from './protocol.js';

/** The page's types know of no worker's. */
declare const fonts: FontFaceSet;

function paintPicture(context: Context, picture: Picture, words: NumberWords): void {
  const { view, teams, framing, width, height, covered, theme, ...scene } = picture;
  const [roster, camera] = [rosterOf(view, teams), new Camera(framing, width, height)];
  const stage = stageOf({ ...scene, roster, frame: view.frame, camera, ink: theme.ink, words });
  paintScaled(context, camera, scene.density, () => {
    paintArena(context, stage);
    paintGuides(context, stage, view, covered);
  });
}

function serve({ canvas, words: { missed, absorbed }, font }: Setup): void {
  const words = { missed, absorbed: (amount: string) => absorbed.replace(AMOUNT, amount) };
  let context: Context | null = null;
  let newest: Picture | undefined;
  let request: number | undefined;
  let fontsLoaded = 0;

  function paint() {
    request = undefined;
    if (!newest) return;
    // Only now, as an opaque canvas is black until it is painted. Only once, as Firefox refuses a second call.
    context ??= canvas.getContext('2d', { alpha: false });
    adoptTheme({ ...newest.theme, fontsLoaded });
    if (context) paintPicture(context, newest, words);
  }

  addEventListener('message', ({ data }: MessageEvent<Picture>) => {
    newest = data;
    request ??= requestAnimationFrame(paint);
  });
  void new FontFace('Inter', `url("${font}")`, { weight: '100 900' }).load().then((face) => {
    fonts.add(face);
    fontsLoaded++;
    request ??= requestAnimationFrame(paint);
  });
}

addEventListener('message', ({ data }: MessageEvent<Setup>) => serve(data), { once: true });
