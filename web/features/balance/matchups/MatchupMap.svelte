<!-- Every match-up at one starting distance. -->
<script lang="ts">
  import type { MatchupCell } from '#engine';
  import { leaningHeat } from '../charts/heat.js';
  import HeatMap, { type Tile } from '../charts/HeatMap.svelte';
  import { useLab } from '../lab.svelte.js';
  import { intervalOf, leadOf, percent, seconds } from '../measures/measures.js';
  import { scoreOf, type Score, type Tournament } from './matchups.js';
  import { matchupWords as words } from './words.js';

  const { tournament, round }: { tournament: Tournament; round: number } = $props();
  const { lineup } = useLab();
  /** With fewer draws than this, the wins tell the story. */
  const NOTABLE_DRAWS = 0.05;

  const showsWins = $derived(lineup.figure === 'wins');
  const format = $derived(showsWins ? percent : leadOf);
  const { rows, columns, cells } = $derived(tournament.table);
  const scored = $derived(cells.map((cell) => ({ cell, score: scoreOf(cell, tournament.rounds[round]) })));

  function tileOf({ row, column }: MatchupCell, { wins, losses, draws, lead, length }: Score): Tile {
    const { chosen } = lineup;
    return {
      text: format(showsWins ? wins.mean : lead.mean),
      note: draws >= NOTABLE_DRAWS ? words.drawn(percent(draws)) : showsWins ? words.leading(leadOf(lead.mean)) : '',
      tip: [
        words.versus(rows[row] ?? '', columns[column] ?? ''),
        `${words.wins} ${percent(wins.mean)} · ${intervalOf(wins, percent)}`,
        `${words.losses} ${percent(losses.mean)} · ${words.draws} ${percent(draws)}`,
        `${words.figures.lead} ${leadOf(lead.mean)} · ${intervalOf(lead, leadOf)}`,
        `${words.length} ${seconds(length.mean)}`,
      ].join('\n'),
      style: leaningHeat(showsWins ? wins.mean - losses.mean : lead.mean),
      isChosen: chosen?.row === row && chosen.column === column && chosen.round === round,
      choose: () => (lineup.chosen = { row, column, round }),
    };
  }

  const tiles = $derived.by(() => {
    const grid = rows.map(() => columns.map((): Tile | null | undefined => null));
    for (const { cell, score } of scored) grid[cell.row]?.splice(cell.column, 1, score && tileOf(cell, score));
    return grid;
  });

  /** Only of a row that is whole, as a part of one would mislead. */
  function meanOf(row: number): string {
    const own = scored.filter(({ cell }) => cell.row === row);
    const mean = own.reduce((sum, { score }) => sum + (score?.[lineup.figure].mean ?? NaN), 0) / own.length;
    return Number.isNaN(mean) ? '' : format(mean);
  }
</script>

<HeatMap
  rowTitle={words.row}
  columnTitle={words.column}
  {rows}
  {columns}
  {tiles}
  margin={{ title: words.mean, texts: rows.map((_, row) => meanOf(row)) }}
/>
