/** Stands in for features/play/painter/start-painter.ts, as start-worker.ts does for the engine's. */
import InlineWorker from '../../features/play/painter/painter-worker.js?worker&inline';

export function startPainter(): Worker {
  return new InlineWorker();
}
