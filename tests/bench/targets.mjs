// Prints figures beside their targets. A miss is marked, and makes the program fail.

export function printRow(label, figure, most, detail = '', show = String) {
  // So written that a figure which is no number misses too.
  const isMet = figure <= most;
  if (!isMet) process.exitCode = 1;
  const target = `  at most ${show(most)}`.padEnd(18);
  console.log(`${label.padEnd(50)}${show(figure).padStart(8)}${target}${isMet ? '      ' : 'MISS  '}${detail}`);
}

export function printRatio(label, a, b, most, unit = 'ms') {
  const show = (ratio) => (most < 1 ? `1/${(1 / ratio).toFixed(0)}` : `${ratio.toFixed(most < 2 ? 2 : 1)}x`);
  printRow(label, a / b, most, `${a.toFixed(1)} / ${b.toFixed(1)} ${unit}`, show);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function millisecondsFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
