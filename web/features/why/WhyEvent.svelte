<script lang="ts">
  import { Query } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import { eventStyle } from '../../state/views/event-style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Chain from './Chain.svelte';
  import CheckList from './CheckList.svelte';
  import Recap from './Recap.svelte';
  import WhyPrediction from './prediction/WhyPrediction.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const { run, id }: { run: RunView; id: number } = $props();
  const session = useSession();

  const query = new Query('explainEvent', () => [run, id]);
  const [event, ...causes] = $derived(query.value?.chain ?? []);
</script>

<Unanswered {query} />
{#if query.answer && event}
  {const { run, value } = $derived(query.answer)}
  <h3>
    <Icon {...eventStyle(session, event)} size={16} />
    <span class="grow" data-tip={event.message.brief && event.message.text}>
      {event.message.brief ?? event.message.text} <span class="muted">{t.watcher.at(run.seconds(event.tick))}</span>
    </span>
    <PlaceLink place={event.place} />
  </h3>
  <WhyPrediction {run} {event} />
  <CheckList {run} checks={value.checks} />
  {#if event.kind === 'Death' && event.unit !== null}<Recap {run} unit={event.unit} tick={event.tick} />{/if}
  <Chain {run} events={causes} />
{/if}
