<script lang="ts">
  import { CircleCheck } from 'lucide';
  import { Query } from '../../engine/query.svelte.js';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { rounded } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';
  import MessageText from '../../state/views/MessageText.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import BaseChanges from './BaseChanges.svelte';
  import Modifiers from './Modifiers.svelte';
  import Rounded from './Rounded.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const { unit, attribute }: { unit: string; attribute: string } = $props();
  const session = useSession();
  const player = usePlayer();

  const query = new Query('explainValue', () => {
    const question = session.unitQuestion(unit);
    return question && [question[0], question[1], attribute, question[2]];
  });

  /** It is all arithmetic, with no word of the user's in it. */
  const briefFormula = (formula: string) => formula.replace(/\d+\.\d+/g, (number) => rounded(Number(number)));
</script>

{#if query.answer}
  {const { run, value: why } = $derived(query.answer)}
  <h3>
    <UnitBadge {run} unit={why.unit} />
    <span data-tip={run.exactReading(why.attribute, why.current)}>
      {t.why.valueIs(run.unitName(why.unit), why.attribute, run.reading(why.attribute, why.current))}
    </span>
    <span class="muted grow">{t.watcher.at(run.seconds(why.tick))}</span>
    <PlaceLink place={why.place} />
    <IconButton
      icon={CircleCheck}
      label={t.play.expect}
      onclick={() => player.expect(unit, attribute, why.current, why.tick)}
    />
  </h3>
  {#if why.rows.length > 0}
    {const formula = $derived(briefFormula(why.formula))}
    <p class="formula" data-tip={formula === why.formula ? undefined : why.formula}><code>{formula}</code></p>
    <Modifiers {run} {why} />
  {/if}
  {#if why.baseFormula}
    <h4 class="caption">{t.why.baseFormula}</h4>
    <p class="formula"><code>{why.baseFormula} = <Rounded {run} attribute={why.attribute} value={why.base} /></code></p>
  {/if}
  {#if why.steps.length > 1}
    <h4 class="caption">{t.why.steps}</h4>
    <ol>
      {#each why.steps as { message, result }, index (index)}
        <li class="row"><MessageText {message} /><Rounded {run} attribute={why.attribute} value={result} /></li>
      {/each}
    </ol>
  {/if}
  {#if why.changes.length > 0}
    <BaseChanges {run} {why} />
  {:else if why.rows.length === 0 && !why.baseFormula}
    <p class="note muted">{t.why.untouched}</p>
  {/if}
  {#if why.inputs.length > 0}
    <h4 class="caption">{t.why.inputs}</h4>
    {#each why.inputs as input, index (index)}
      <button class="row" onclick={() => session.selectValue(run.unitName(input.unit), input.attribute)}>
        <span class="grow">{run.unitName(input.unit)}.{input.attribute}</span><Rounded
          {run}
          attribute={input.attribute}
          value={input.value}
        />
      </button>
    {/each}
  {/if}
{:else if query.failure && session.definition('attribute', attribute)}
  <Unanswered {query} />
{:else}
  <p class="note muted">{t.why.gone}</p>
{/if}

<style>
  .formula {
    margin: 2px 10px 4px;
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
