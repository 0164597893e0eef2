<!-- The client's side of an event, if that is one of its commands, or the cast or failure that came of one. -->
<script lang="ts">
  import { Undo2 } from 'lucide';
  import type { PredictionExplanation, PredictionOutcome, TraceEvent } from '#engine';
  import { Query } from '../../../engine/query.svelte.js';
  import type { RunView } from '../../../engine/run-view.js';
  import { useSession } from '../../../state/session.svelte.js';
  import EventLine from '../../../state/views/EventLine.svelte';
  import MessageText from '../../../state/views/MessageText.svelte';
  import PlaceLink from '../../../state/views/PlaceLink.svelte';
  import Unanswered from '../../../state/views/Unanswered.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { words } from './words.js';

  const { run, event }: { run: RunView; event: TraceEvent } = $props();
  const { playhead } = useSession();

  const query = new Query('explainPrediction', () => {
    const id = event.kind === 'Cast' && event.cause !== null ? event.cause : event.id;
    const index = run.data.network?.predictions.findIndex((prediction) => prediction.event === id) ?? -1;
    return index < 0 ? null : [run, index];
  });
  const outcome = $derived(query.answer?.run.data.network?.predictions[query.answer.args[0]]?.outcome);
</script>

{#snippet story(run: RunView, value: PredictionExplanation, outcome: PredictionOutcome)}
  <h4 class="caption">{words.story[outcome]}</h4>
  <ol aria-label={words.story[outcome]}>
    {#each value.steps as { tick, message }, index (index)}
      <li>
        <button class="row" onclick={() => playhead.seek(tick)}>
          <time class="muted number">{run.seconds(tick).toFixed(2)}</time><MessageText {message} />
        </button>
      </li>
    {/each}
  </ol>
{/snippet}

<Unanswered {query} />
{#if query.answer && outcome}
  {const { run, value } = $derived(query.answer)}
  <!-- The cause comes first. With nothing unknown, it is in the timing. -->
  {#if value.unknown.length === 0}
    {@render story(run, value, outcome)}
  {:else}
    <h4 class="caption">{words.unknown}</h4>
    <ol aria-label={words.unknown}>
      {#each value.unknown as news (news.id)}
        <li class="linked"><EventLine {run} event={news} whole /><PlaceLink place={news.place} /></li>
      {/each}
    </ol>
  {/if}
  {#if value.takenBack.length > 0}
    <h4 class="caption">{words.takenBack}</h4>
    <ul aria-label={words.takenBack}>
      {#each value.takenBack as message, index (index)}
        <li class="row"><Icon icon={Undo2} size={13} color="var(--bad)" /><MessageText {message} /></li>
      {/each}
    </ul>
  {/if}
  {#if value.unknown.length > 0}{@render story(run, value, outcome)}{/if}
  {#if outcome === 'Rejected' || outcome === 'Refused'}<h4 class="caption">{words.checks}</h4>{/if}
{/if}

<style>
  h4 {
    white-space: normal;
  }

  button {
    gap: 8px;
    padding-left: 6px;
  }

  time {
    flex: none;
    min-width: 34px;
    font-size: 11px;
  }
</style>
