/** The whole trace as JSON, with the field names of `gaslab run --json`. It runs in the worker. */
import type { Run } from '#engine';
import { eventPages } from './event-pages.js';

export function traceJson(run: Run): Blob {
  const { scenario, seed, tickRate, hash, units } = run.summary();
  const nameOf = (unit: number | null) => (unit === null ? null : units[unit]?.name);
  const parts: BlobPart[] = [];
  for (const page of eventPages(run, run.findEvents().ids)) {
    const lines = page.map(({ unit, other, message, place, ...event }) => {
      const where = { file: place?.file, line: place?.line };
      return JSON.stringify({ ...event, unit: nameOf(unit), other: nameOf(other), text: message.text, ...where });
    });
    parts.push(new Blob([parts.length > 0 ? ',\n' : '', lines.join(',\n')]));
  }
  const head = JSON.stringify({ format: 1, scenario, seed, tickRate, hash }).slice(0, -1);
  return new Blob([head, ',"events":[\n', ...parts, '\n]}\n'], { type: 'application/json' });
}
