<!-- One match-up at each distance, and the way into its fights. -->
<script lang="ts">
  import { Play, X } from 'lucide';
  import type { MatchupCell } from '#engine';
  import { t } from '../../../base/text/index.js';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { useLab } from '../lab.svelte.js';
  import { leadOf, percent, seconds } from '../measures/measures.js';
  import Card from '../parts/Card.svelte';
  import Rows from '../parts/Rows.svelte';
  import { words } from '../words.js';
  import { scoreOf, type MatchupQuestion, type Score, type Tournament } from './matchups.js';
  import { matchupWords } from './words.js';

  interface Props {
    question: MatchupQuestion;
    tournament: Tournament;
    cell: MatchupCell;
    round: number;
  }

  const { question, tournament, cell, round }: Props = $props();
  const lab = useLab();
  const { wins, losses, draws, length } = matchupWords;

  const { table, rounds } = $derived(tournament);
  const rows = $derived(
    question.distances.flatMap((distance, index) => {
      const score = scoreOf(cell, rounds[index]);
      return score ? { distance, index, score } : [];
    }),
  );
  const chosen = $derived(scoreOf(cell, rounds[round]));

  /** The seed is null where there is no such fight. */
  const picksOf = (score: Score) => [
    { label: matchupWords.win, seed: score.wins.max > 0 ? score.wins.maxSeed : null },
    { label: matchupWords.loss, seed: score.losses.max > 0 ? score.losses.maxSeed : null },
    { label: matchupWords.typical, seed: score.length.medianSeed, tip: matchupWords.typicalHint },
  ];
</script>

<div class="foot">
  <Card title={matchupWords.versus(table.rows[cell.row] ?? '', table.columns[cell.column] ?? '')} wide>
    {#snippet tools()}<IconButton icon={X} label={t.close} onclick={() => (lab.lineup.chosen = null)} />{/snippet}
    <Rows
      title={matchupWords.distance}
      headings={[wins, words.compare.interval, losses, draws, matchupWords.figures.lead, length]}
      {rows}
      isChosen={({ index }) => rows.length > 1 && index === round}
    >
      {#snippet heading({ distance, index })}
        <button
          class="link"
          aria-pressed={index === round}
          onclick={() => (lab.lineup.chosen = { ...cell, round: index })}
        >
          {distance === null ? matchupWords.usual : matchupWords.apart(String(distance))}
        </button>
      {/snippet}
      {#snippet cells({ score })}
        <td class="number">{percent(score.wins.mean)}</td>
        <td class="number muted">{percent(score.wins.low)} … {percent(score.wins.high)}</td>
        <td class="number">{percent(score.losses.mean)}</td>
        <td class="number">{percent(score.draws)}</td>
        <td class="number">{leadOf(score.lead.mean)}</td>
        <td class="number">{seconds(score.length.mean)}</td>
      {/snippet}
    </Rows>
    {#if chosen}
      <div class="picks" role="group" aria-label={matchupWords.open}>
        {#each picksOf(chosen) as { label, seed, tip } (label)}
          <button
            class="button outlined"
            disabled={seed === null}
            data-tip={tip}
            onclick={() => seed !== null && lab.openRun(question, seed, chosen.point.overrides, cell.scenario)}
          >
            <Icon icon={Play} size={11} color="var(--accent)" />{label}
          </button>
        {/each}
      </div>
    {/if}
  </Card>
</div>

<style>
  /* In view however long the tables are. */
  .foot {
    position: sticky;
    bottom: 0;
    flex-basis: 100%;
    min-width: 0;
    border-radius: 10px;
    box-shadow: var(--shadow);
  }

  .picks {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
