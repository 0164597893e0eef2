import { describe, expect, test } from 'vitest';
import type { ArenaFrame } from '#engine';
import { t } from '../../web/base/text/index.js';
import { Camera, fit } from '../../web/state/picture/camera.js';
import { layOutLabels, type Label, type Words } from '../../web/state/picture/labels.js';
import type { Roster } from '../../web/state/picture/roster.js';
import { stageOf } from '../../web/state/picture/stage.js';
import type { Ink } from '../../web/base/look/theme.js';
import { engine, projectPaths, readProject } from './editor-support.js';

const CANVASES = { card: [300, 170], phone: [390, 320], window: [1400, 900] } as const;
const FRAMES_OF_A_RUN = 60;

/** Node has no fonts. Inter's bold letters are about this wide. */
const measure = ({ text, size }: Words) => text.length * size * 0.62;

function clashesIn(labels: readonly Label[], { width, height }: Camera): string[] {
  const boxes = labels.map((label) => ({
    name: 'text' in label ? label.text : label.kind,
    left: label.x - label.width / 2 + 0.01,
    right: label.x + label.width / 2 - 0.01,
    top: label.y - label.height / 2 + 0.01,
    bottom: label.y + label.height / 2 - 0.01,
  }));
  return boxes.flatMap((a, index) => [
    ...(a.left < 0 || a.top < 0 || a.right > width || a.bottom > height ? [`${a.name} is cut off`] : []),
    ...boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.name} is on ${b.name}`),
  ]);
}

function framesOf(path: string) {
  const workspace = engine.workspace();
  const project = workspace.load(readProject(path).filter(({ name }) => name !== 'lesson.yaml'));
  const run = project.start();
  run.advance();
  const { units, tickRate, lastActionTick } = run.summary();
  const roster: Roster = { unit: (index) => units[index], teams: [], tickRate };
  const frames = Array.from({ length: FRAMES_OF_A_RUN }, (_, index): ArenaFrame =>
    run.arenaAt(Math.round(((lastActionTick + tickRate) * index) / FRAMES_OF_A_RUN)),
  );
  const bounds = run.arenaBounds();
  for (const thing of [run, project, workspace]) thing.dispose();
  return { roster, frames, bounds };
}

describe.each(projectPaths().filter((path) => path.startsWith('samples/')))('the labels of %s', (path) => {
  test('never pile up, and none is cut off; with room, every living unit has its bar', () => {
    const { roster, frames, bounds } = framesOf(path);
    for (const [canvas, [width, height]] of Object.entries(CANVASES)) {
      const camera = new Camera(fit(bounds, width, height), width, height);
      for (const frame of frames) {
        const labels = layOutLabels(
          stageOf({ roster, frame, camera, ink: {} as Ink, calm: false, words: t.arena, ruler: t.arena.metres }),
          measure,
        );
        const where = `on a ${canvas} at tick ${frame.tick}`;
        expect(clashesIn(labels, camera), where).toEqual([]);
        if (canvas !== 'window') continue;
        const living = frame.units.filter(({ alive, bars }) => alive && bars.length > 0);
        expect(
          labels.filter(({ kind }) => kind === 'bars'),
          where,
        ).toHaveLength(living.length);
      }
    }
  });
});
