<script lang="ts">
  import { History, Pin, PinOff, Scale } from 'lucide';
  import { useSession } from '../../../state/session.svelte.js';
  import Empty from '../../../ui/Empty.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { watch } from '../../../ui/watch.svelte.js';
  import Card from '../parts/Card.svelte';
  import Differences, { changeOf } from './Differences.svelte';
  import Faults from '../parts/Faults.svelte';
  import { useLab } from '../lab.svelte.js';
  import MeasurePicker from '../measures/MeasurePicker.svelte';
  import { labelOf, measureIn } from '../measures/measures.js';
  import { isSameRecipe, recipeOf } from '../work/recipes.js';
  import Spread from '../measures/Spread.svelte';
  import { words } from '../words.js';
  import Banner from '../parts/Banner.svelte';

  const session = useSession();
  const { pin, runner } = session;
  const lab = useLab();
  const job = lab.jobs.compare;
  const pinned = $derived(pin.run && recipeOf(pin.run));
  const isIdentical = $derived(isSameRecipe(pinned, lab.recipe));
  const pinPresent = () => session.run && pin.set(session.run.remote.recipe);

  watch(
    () => lab.recipe && pinned && !isIdentical && { recipe: lab.recipe, pinned, runs: lab.runs.compare },
    (question) => {
      if (!question) return void job.stop('interrupted');
      const isAsked =
        lab.isCurrent(job.question) &&
        isSameRecipe(job.question?.pinned, pinned) &&
        job.question?.runs === question.runs;
      if (!isAsked || job.status === 'interrupted') lab.start(job, question);
    },
  );

  const verdict = $derived.by(() => {
    const { measure } = lab;
    const difference = job.answer?.result.differences.find(({ name }) => name === measure?.name);
    if (!measure || !difference) return '';
    if (difference.after === difference.before) return words.compare.unmoved(labelOf(measure));
    return words.compare[difference.exceedsNoise ? 'real' : 'unclear'](labelOf(measure), changeOf(measure, difference));
  });
</script>

{#snippet unpin()}
  <button class="button outlined" onclick={() => pin.clear()}><Icon icon={PinOff} />{words.compare.unpin}</button>
{/snippet}

{#if !pinned || isIdentical}
  <div class="empty">
    <Empty icon={Scale} title={words.compare.title} hint={pinned ? words.compare.identical : words.compare.hint}>
      {#if pinned}
        {@render unpin()}
      {:else}
        {const before = $derived(runner.beforeLastEdit)}
        <button class="button primary" onclick={pinPresent}><Icon icon={Pin} />{words.compare.pin}</button>
        {#if before && before !== session.draft.files}
          <button class="button outlined" onclick={() => session.pinBeforeLastEdit()}>
            <Icon icon={History} />{words.compare.lastEdit}
          </button>
        {/if}
      {/if}
    </Empty>
  </div>
{:else if job.answer}
  {const { question, result } = $derived(job.answer)}
  <div class="verdict">
    <strong class="grow" role="status">{verdict}</strong>
    <button class="button outlined" onclick={pinPresent}><Icon icon={Pin} />{words.compare.repin}</button>
    {@render unpin()}
  </div>
  {#if job.status !== 'running' && !lab.isCurrent(question)}<Banner text={words.outOfDate} />{/if}
  <Faults {question} points={[{ summary: result.after, overrides: [] }]} />
  {#if lab.measure}
    <Spread
      title={words.compare.legend}
      {question}
      summary={result.after}
      measure={lab.measure}
      ghost={measureIn(result.before, lab.measure.name)}
    >
      {#snippet tools()}<MeasurePicker />{/snippet}
    </Spread>
  {/if}
  <Card title={words.table.title} note={words.compare.caution} wide><Differences comparison={result} /></Card>
{/if}

<style>
  div {
    flex-basis: 100%;
  }

  .empty {
    padding-top: 25vh;
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 2px 2px 2px 14px;
  }

  strong {
    flex-basis: 300px;
    font-size: 16px;
    font-weight: 600;
  }
</style>
