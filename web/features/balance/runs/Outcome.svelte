<!-- The first things that one wants to know: who wins, how soon, and whether the balance tests hold. -->
<script lang="ts">
  import { Hourglass } from 'lucide';
  import type { BatchSummary } from '#engine';
  import { teamColor } from '../../../state/views/colors.js';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import PlaceLink from '../../../state/views/PlaceLink.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import Card from '../parts/Card.svelte';
  import { count, formatterOf, intervalOf, labelOf, percent, undecidedIn } from '../measures/measures.js';
  import { words } from '../words.js';

  const { summary }: { summary: BatchSummary } = $props();
  const session = useSession();
  const MOST_FIGURES = 6;

  const undecided = $derived(undecidedIn(summary));
  const teams = $derived(undecided < 1 ? summary.measures.filter(({ kind }) => kind === 'winRate') : []);
  const nobody = $derived(teams.reduce((left, { statistics }) => left - statistics.mean, 1));
  const figures = $derived(
    [
      ...teams,
      ...summary.measures.filter(({ kind, subject }) =>
        teams.length > 0 ? kind === 'timeToKill' : kind === 'dps' && !subject,
      ),
      ...summary.measures.filter(({ kind }) => kind === 'own'),
      ...summary.measures.filter(({ kind, owner }) => kind === 'lead' && owner === teams[0]?.owner),
    ].slice(0, MOST_FIGURES),
  );
  const colorOf = (team: string) => teamColor(session.run?.teams ?? [], team);
</script>

<Card title={summary.scenario} note={words.outcome.runs(count(summary.runs))} wide>
  <dl>
    {#each figures as measure (measure.name)}
      {const format = $derived(formatterOf(measure))}
      {const { mean, low, high } = $derived(measure.statistics)}
      <div>
        <dt class="clip">{labelOf(measure)}</dt>
        <dd
          class="figure"
          data-measure={measure.name}
          style:color={measure.kind === 'winRate' ? colorOf(measure.owner) : undefined}
        >
          {format(mean)}
        </dd>
        <dd class="muted interval">
          {low < high ? intervalOf({ low, high }, format) : words.spread.noLuck}
        </dd>
      </div>
    {/each}
  </dl>
  {#if teams.length > 0}
    <div class="shares" aria-hidden="true">
      {#each teams.filter(({ statistics }) => statistics.mean > 0) as { owner, statistics } (owner)}
        <span
          style:flex={statistics.mean}
          style:background={colorOf(owner)}
          data-tip={`${owner} ${percent(statistics.mean)}`}
        ></span>
      {/each}
      {#if nobody > 1e-5}<span style:flex={nobody} data-tip={`${words.outcome.nobody} ${percent(nobody)}`}></span>{/if}
    </div>
    {#if undecided > 0}<p class="warn">{words.outcome.undecided(percent(undecided))}</p>{/if}
  {/if}
  {#if summary.checks.length > 0}
    <ul aria-label={words.outcome.checks}>
      {#each summary.checks as { passed, message, place }, index (index)}
        <li>
          {#if passed === null}<Icon icon={Hourglass} color="var(--muted)" />{:else}<Verdict {passed} />{/if}
          <span class="grow">{message.text}</span>
          <PlaceLink {place} />
        </li>
      {/each}
    </ul>
  {/if}
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 8px 12px;
  }

  .figure {
    font-size: 26px;
    font-weight: 600;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }

  .interval {
    font-size: 11px;
  }

  .shares {
    display: flex;
    gap: 2px;
    height: 8px;
  }

  .shares span {
    border-radius: 4px;
    background: var(--line);
  }

  ul {
    display: grid;
    gap: 4px;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    overflow-wrap: anywhere;
  }
</style>
