/** The grid's edits, on what the engine itself reads. */
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { SourceFile } from '#engine';
import { copyOf, pasteInto, readPasted } from '../../web/features/grid/editing/clipboard.js';
import { alongCurve, repeated, type Curve } from '../../web/features/grid/editing/fill.js';
import { LiveGrid } from '../../web/features/grid/editing/live-grid.svelte.js';
import { meantBy } from '../../web/features/grid/editing/typed.js';
import { BLANK, textContent, type Entry, type Grid, type Reshaping } from '../../web/features/grid/grid.js';
import { kitGrid } from '../../web/features/grid/kit/kit-grid.js';
import { readWhole } from '../../web/features/grid/read-whole.js';
import { letterOf, tableGrid } from '../../web/features/grid/table/table-grid.js';
import { Draft } from '../../web/state/document/draft.svelte.js';
import { engine } from './editor-support.js';

vi.mock('../../web/engine/editor-client.js', () => ({
  readTable: (file: SourceFile) => Promise.resolve(engine.readTable(file)),
}));

function gridOf(text: string, name = 'a.csv'): Grid {
  const file = { name, text };
  return tableGrid([file], file, engine.readTable(file));
}

const at = (row: number, column: number, what: string | number): Entry => ({
  row,
  column,
  ...(typeof what === 'string' ? textContent(what) : { ...BLANK, value: what }),
});
const written = async (grid: Grid, entries: Entry[]) => (await grid.write(entries))[0]?.text ?? '';
const rangeOf = (top: number, left: number, bottom: number, right: number) => ({ top, left, bottom, right });

describe('an edit of a table', () => {
  const GERMAN = 'Magier 🔥;;\r\n\r\nLevel;HP;"A;B"\r\n1;"1.200,5"; 50 %\r\n2;1.300';

  test.each([
    ['keeps the dialect and all else', GERMAN, [at(3, 2, 2.5)], GERMAN.replace(' 50 %', '2,5')],
    ['counts letters as the engine does', GERMAN, [at(0, 1, 'x')], GERMAN.replace('🔥;', '🔥;x')],
    ['is never taken for a thousand', 'L;A\n1;2\n', [at(1, 1, 1.125)], 'L;A\n1;1,1250\n'],
    ['lengthens a row', GERMAN, [at(4, 3, 7)], `${GERMAN};;7`],
    ['adds rows', GERMAN, [at(6, 0, 4)], `${GERMAN}\r\n;;\r\n4;;\r\n`],
    ['quotes what it must', 'a,b\n', [at(1, 1, 'max(1, "2")')], 'a,b\n,"max(1, ""2"")"\n'],
    ['starts an empty file', '', [at(0, 0, 'Level'), at(1, 1, 5)], 'Level,\n,5\n'],
    ['clears nothing past the edge', 'a,b\n', [at(5, 5, '')], 'a,b\n'],
  ])('%s', async (_, text, entries, expected) => {
    expect(await written(gridOf(text), entries)).toBe(expected);
  });

  /** Without the blanks at the ends, which a file may or may not spell out. */
  function trimmed(rows: readonly (readonly (string | undefined)[] | undefined)[]): string[][] {
    const short = Array.from(rows, (row = []) =>
      Array.from(row, (text = '') => text).slice(0, row.findLastIndex(Boolean) + 1),
    );
    return short.slice(0, short.findLastIndex((row) => row.length > 0) + 1);
  }
  const textsIn = (text: string) => gridOf(text, 'a.tsv').rows.map((cells) => cells.map((cell) => cell?.text ?? ''));
  const index = fc.nat(4);
  const someText = fc.constantFrom('', '1', 'a b', '火🔥', 'x\ty', '"', 'two\nlines', '1;2,3');
  const file = fc
    .tuple(
      fc.array(fc.array(fc.constantFrom('', '7', '🔥', '"a\tb"', '"c\nd"'), { maxLength: 4 }), { maxLength: 4 }),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
    )
    .map(([rows, end, isEnded]) => rows.map((row) => row.join('\t')).join(end) + (isEnded ? end : ''));

  test('changes those cells and no other', async () => {
    const entries = fc.uniqueArray(fc.tuple(index, index, someText), { selector: ([row, column]) => 9 * row + column });
    const property = fc.property(file, entries, async (text, changes) => {
      const expected = textsIn(text);
      for (const [row, column, cell] of changes) (expected[row] ??= [])[column] = cell;
      const after = await written(
        gridOf(text, 'a.tsv'),
        changes.map((change) => at(...change)),
      );
      expect(trimmed(textsIn(after))).toEqual(trimmed(expected));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('moves whole rows and columns', async () => {
    const reshaping = fc.record<Reshaping>({
      action: fc.constantFrom('insert', 'remove'),
      of: fc.constantFrom('rows', 'columns'),
      at: index,
      count: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.property(file, reshaping, (text, change) => {
      const { action, of, at, count } = change;
      const spliced = <Item>(items: Item[], blank: Item) =>
        action === 'remove' ? items.toSpliced(at, count) : items.toSpliced(at, 0, ...Array<Item>(count).fill(blank));
      const expected = of === 'rows' ? spliced(textsIn(text), []) : textsIn(text).map((row) => spliced(row, ''));
      const after = gridOf(text, 'a.tsv').reshape?.(change)[0]?.text ?? '';
      expect(trimmed(textsIn(after))).toEqual(trimmed(expected));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('is not offered for a table that the engine reads only a part of', async () => {
    await expect(readWhole({ name: 'a.csv', text: 'x'.repeat(2 ** 22 + 1) })).rejects.toThrow(/Split it/);
  });

  test('waits its turn, and is made again on a text that has moved on', async () => {
    const draft = Object.assign(new Draft('', [{ name: 'a.csv', text: 'a,b\n' }]), { isPassing: true });
    let reads = 0;
    const live = new LiveGrid(draft, async (files) => {
      await Promise.resolve();
      if (++reads === 1) draft.dispatch({ write: { name: 'a.csv', text: 'a,b,newer\n' } });
      return { ...gridOf(files[0]?.text ?? ''), files };
    });
    const writes = [live.write([at(1, 0, '1')]), live.write([at(1, 1, '2')])];
    expect(live.contentAt({ row: 1, column: 1 }).text).toBe('2');
    await Promise.all(writes);
    expect(draft.textOf('a.csv')).toBe('a,b,newer\n1,2,\n');
  });
});

describe('filling', () => {
  async function filled(cells: string, curve: Curve, levels = '1 2 3 4 5'): Promise<string> {
    const rows = cells.split(' ').map((cell, row) => `${levels.split(' ')[row] ?? ''},${cell.replace('_', '')}`);
    const grid = gridOf(['Level,A', ...rows].join('\n'));
    const after = gridOf(await written(grid, alongCurve(grid, rangeOf(0, 1, rows.length, 1), curve)));
    return after.rows
      .slice(1)
      .map((row) => row[1]?.text.replace(/^$/, '_'))
      .join(' ');
  }

  test.each<[Curve, string, string]>([
    ['line', '80 _ _ 160', '80 107 133 160'],
    ['line', '1 9 9 9 2', '1 1.25 1.5 1.75 2'],
    ['line', '0.1 _ _ _ 0.5', '0.1 0.2 0.3 0.4 0.5'],
    ['line', '50% _ 55%', '50% 52.5% 55%'],
    ['line', '10 8 _ _', '10 8 6 4'],
    ['line', '10 $ATK _ 40', '10 $ATK 30 40'],
    ['geometric', '100 _ _ _ 1600', '100 200 400 800 1600'],
    ['easeIn', '0 _ _ _ 160', '0 10 40 90 160'],
    ['easeOut', '0 _ 100 _', '0 75 100 _'],
    ['easeInOut', '0 _ _ _ 320', '0 50 160 270 320'],
  ])('by %s makes %s into %s', async (curve, cells, expected) => {
    expect(await filled(cells, curve)).toBe(expected);
  });

  test('goes by level where levels skip', async () => {
    expect(await filled('10 _ 100', 'line', '1 2 10')).toBe('10 20 100');
  });

  test('says what it lacks', async () => {
    await expect(filled('5 _ _', 'line')).rejects.toThrow(/a number at each end/);
    await expect(filled('0 _ 9', 'geometric')).rejects.toThrow(/above zero/);
  });

  test('down copies the first row, or the one above a lone row', async () => {
    const grid = gridOf('a,b\n5%,$X\n,\n,\n');
    expect(await written(grid, repeated(grid, rangeOf(1, 0, 3, 1), 'down'))).toBe('a,b\n5%,$X\n5%,$X\n5%,$X\n');
    expect(await written(grid, repeated(grid, rangeOf(2, 0, 2, 0), 'down'))).toBe('a,b\n5%,$X\n5%,\n,\n');
  });
});

describe('the clipboard', () => {
  async function pasted(text: string, into = '', range = rangeOf(0, 0, 0, 0)): Promise<string> {
    return written(gridOf(into), pasteInto(range, await readPasted(text, into === '')).entries);
  }

  test.each([
    ['Level\tHP\tRatio\r\n1\t1.200,5\t12,5 %\r\n', 'Level,HP,Ratio\n1,1200.5,12.5%\n'],
    ['Level\tHP\n1\t1,200.50\n', 'Level,HP\n1,1200.5\n'],
    ['Level;HP\n1;2,5', 'Level,HP\n1,2.5\n'],
  ])('brings %j into the table’s own dialect', async (text, expected) => {
    expect(await pasted(text)).toBe(expected);
  });

  test.each([
    ['en-US', 'a\tb\n1,200\t1.5e', '1200'],
    ['de-DE', 'a\tb\n1.200\tx', '1200'],
    ['de-DE', 'a\tb\n1,200\tx', '1.2'],
  ])('in %s reads the lone mark of %j as the user’s spreadsheet meant it', async (language, text, expected) => {
    vi.spyOn(navigator, 'language', 'get').mockReturnValueOnce(language);
    expect(gridOf(await pasted(text)).rows[1]?.[0]?.text).toBe(expected);
  });

  test('fills a selection with one cell', async () => {
    expect(await pasted('2,5', 'a,b\n1,1\n1,1\n', rangeOf(1, 0, 2, 1))).toBe('a,b\n2.5,2.5\n2.5,2.5\n');
  });

  test('gives a spreadsheet no formula, and another grid what was copied', async () => {
    const block = [[...['=1+1', '@x', '-$ATK'].map(textContent), { ...BLANK, value: -1.234 }]];
    const text = copyOf(block, ',');
    expect(text).toBe("'=1+1\t'@x\t'-$ATK\t-1,234");
    expect(await readPasted(text)).toEqual(block);
  });
});

test.each([
  ['1.5', false, ',', '1,5'],
  ['0,125', false, '.', '0.125'],
  ['1.200', false, ',', '1.200'],
  ['=60 + 0.5 * $ATK', false, ',', '60 + 0.5 * $ATK'],
  ['55', true, '.', '55%'],
  ['0.55', true, '.', '0.55'],
])('typing %s (over a percentage: %s, with the mark %s) means %s', (typed, isPercentage, mark, expected) => {
  expect(meantBy(typed, { ...BLANK, isPercentage }, mark)).toBe(expected);
});

test('columns are lettered as a spreadsheet’s are', () => {
  expect([0, 25, 26, 701, 702].map(letterOf)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
});

describe('a kit’s numbers by level', () => {
  const files = [
    {
      name: 'main.yaml',
      text: `Tables: {Stats: stats.csv}
Abilities:
  Lance: {Cooldown: 9/8/7, MainActions: [Damage: $Stats.Lance]}
  Other: {Cooldown: 1/2}
Presets:
  Mage: {Abilities: [Lance]}
`,
    },
    { name: 'stats.csv', text: 'Level;Lance\n1;80,5\n2;120\n' },
  ];
  let grid: Grid;
  beforeAll(() => {
    const project = engine.workspace().load(files);
    grid = kitGrid(files, project.numbersOfKit('Mage'), 'across', {
      editsFor: (overrides) => Promise.resolve(project.editsFor({ overrides })),
      contentOf: async (text) => (await readPasted(text))[0]?.[0] ?? BLANK,
    });
  });
  const rowOf = (label: string) => grid.rows.findIndex((_, row) => grid.rowHead(row).label === label);

  test('are gathered from the text and from tables', () => {
    const rows = grid.rows.map((cells, row) => [grid.rowHead(row).label, cells.map((cell) => cell?.value)]);
    expect(Object.fromEntries(rows)).toEqual({ Cooldown: [9, 8, 7], Lance: [80.5, 120, undefined] });
  });

  test('are written where they stand, each in its file’s dialect', async () => {
    const after = await grid.write([at(rowOf('Cooldown'), 1, '7,5'), at(rowOf('Lance'), 1, 99.5)]);
    expect(after.map(({ text }) => text)).toEqual([
      files[0]?.text.replace('9/8/7', '9/7.5/7'),
      'Level;Lance\n1;80,5\n2;99,5\n',
    ]);
  });

  test.each([
    [0, 'lots', /not a number/],
    [0, '', /cannot be blank/],
    [2, '5', /No number is written/],
  ])('refuse at step %d the text %j', async (column, text, reason) => {
    await expect(grid.write([at(rowOf('Lance'), column, text)])).rejects.toThrow(reason);
  });
});
