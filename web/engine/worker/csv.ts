/** Every change of every attribute, one a line. It runs in the worker. */
import type { History } from '#engine';
import { POINT } from '#engine/lanes';
import { decimal } from '../../base/text/format.js';

/** Spreadsheets need the byte order mark to read UTF-8. */
const HEADER = '\uFEFFunit,attribute,tick,seconds,base,current\r\n';

/** A spreadsheet would run a name that starts like a formula; an apostrophe keeps it text. */
export function keptAsText(text: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
}

export function textCell(text: string): string {
  const safe = keptAsText(text);
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function attributesCsv(run: History): Blob {
  const { units, tickRate } = run.summary();
  const parts = run.lanes().map(({ unit, kind, name }, lane) => {
    if (kind !== 'attribute') return '';
    const names = `${textCell(units[unit]?.name ?? '')},${textCell(name)}`;
    const { points } = run.laneData(lane);
    let lines = '';
    for (let at = 0; at < points.length; at += POINT.size) {
      const [tick = 0, base = 0, current = 0] = [POINT.tick, POINT.base, POINT.current].map((it) => points[at + it]);
      lines += `${names},${tick},${decimal(tick / tickRate)},${decimal(base)},${decimal(current)}\r\n`;
    }
    return lines;
  });
  return new Blob([HEADER, ...parts], { type: 'text/csv' });
}
