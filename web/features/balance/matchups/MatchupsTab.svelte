<script lang="ts">
  import { Swords } from 'lucide';
  import { useLab } from '../lab.svelte.js';
  import Banner from '../parts/Banner.svelte';
  import Card from '../parts/Card.svelte';
  import Faults from '../parts/Faults.svelte';
  import Intro from '../parts/Intro.svelte';
  import { words } from '../words.js';
  import Fight from './Fight.svelte';
  import LineupForm from './LineupForm.svelte';
  import MatchupMap from './MatchupMap.svelte';
  import { matchupWords } from './words.js';

  const lab = useLab();
  const { lineup } = lab;
  const job = lab.jobs.matchups;
  const canMeet = $derived((lineup.presets?.length ?? 0) > (lineup.items.length > 0 ? 0 : 1));

  function flipTo(round: number | null) {
    lineup.shownRound = round;
    if (lineup.chosen && round !== null) lineup.chosen = { ...lineup.chosen, round };
  }
</script>

{#snippet flip(label: string, round: number | null)}
  <button class="button outlined" aria-pressed={lineup.shownRound === round} onclick={() => flipTo(round)}>
    {label}
  </button>
{/snippet}

{#if canMeet}<LineupForm />{/if}
{#if job.answer}
  {const { question, result: tournament } = $derived(job.answer)}
  {const { chosen, shownRound } = $derived(lineup)}
  {const cell = $derived(
    tournament.table.cells.find(({ row, column }) => row === chosen?.row && column === chosen.column),
  )}
  {#if !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} points={tournament.rounds.flatMap((round) => [...round.values()])} />
  <div class="switches">
    <div role="group" aria-label={matchupWords.figure}>
      {#each ['wins', 'lead'] as const as figure (figure)}
        <button
          class="button outlined"
          aria-pressed={lineup.figure === figure}
          data-tip={figure === 'lead' ? matchupWords.leadHint : undefined}
          onclick={() => (lineup.figure = figure)}
        >
          {matchupWords.figures[figure]}
        </button>
      {/each}
    </div>
    {#if question.distances.length > 1}
      <div role="group" aria-label={matchupWords.shown}>
        <span class="muted">{matchupWords.distance}</span>
        {#each question.distances as distance, round (round)}{@render flip(String(distance), round)}{/each}
        {@render flip(matchupWords.all, null)}
      </div>
    {/if}
  </div>
  {#each question.distances as distance, round (round)}
    {#if shownRound === null || shownRound === round}
      <Card
        title={distance === null ? matchupWords.figures[lineup.figure] : matchupWords.apart(String(distance))}
        wide={tournament.table.columns.length > 3}
      >
        <MatchupMap {tournament} {round} />
      </Card>
    {/if}
  {/each}
  <p class="muted">{matchupWords.legend}</p>
  {#if cell && chosen}<Fight {question} {tournament} {cell} round={chosen.round} />{/if}
{:else if lineup.presets}
  <Intro
    icon={Swords}
    title={matchupWords.title}
    hint={canMeet ? matchupWords.hint : lineup.refusal || matchupWords.noPresets}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .switches {
    flex-basis: 100%;
    justify-content: space-between;
  }

  [aria-pressed='true'] {
    background: var(--lit);
  }

  p {
    flex-basis: 100%;
    font-size: 11.5px;
    text-align: center;
  }
</style>
