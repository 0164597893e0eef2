<!-- Every modifier on a value, those that do not count included. -->
<script lang="ts">
  import type { ModifierRow, Operation, ValueExplanation } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { decimal, rounded, signed } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Rounded from './Rounded.svelte';
  import { words } from './words.js';

  const { run, why }: { run: RunView; why: ValueExplanation } = $props();
  const { attribute, base, rows } = $derived(why);
  const session = useSession();
  const hasChannels = $derived(rows.some(({ channel }) => channel > 0));
  /** Unreal's operations have no entry, and go by their own names in any language. */
  const operations: Partial<Record<Operation, string>> = $derived(t.why.operations);

  function amountOf({ operation, magnitude }: ModifierRow, format: (value: number) => string): string {
    const inKind = (value: number) => run.reading(attribute, value, format);
    if (operation === 'Bonus') return `${signed(magnitude * 100, format)}%`;
    if (operation.startsWith('Multiply')) return `× ${format(magnitude)}`;
    if (operation.startsWith('Divide')) return `÷ ${format(magnitude)}`;
    return operation === 'Override' ? `= ${inKind(magnitude)}` : signed(magnitude, inKind);
  }

  function detailsOf({ operation, channel, source }: ModifierRow): string {
    const from = source !== null && t.watcher.from(run.unitName(source));
    return [operations[operation] ?? operation, hasChannels && words.channel(channel), from].filter(Boolean).join(', ');
  }
</script>

<ul aria-label={t.why.modifiers}>
  <li class="row">
    <strong class="amount number"><Rounded {run} {attribute} value={base} /></strong><span class="muted">
      {t.why.base}
    </span>
  </li>
  {#each rows.toSorted((a, b) => a.channel - b.channel) as row, index (index)}
    {const { effect, stacks, ignored, event, place } = $derived(row)}
    {const [amount, exact] = $derived([amountOf(row, rounded), amountOf(row, decimal)])}
    <li class="linked">
      <button class="row" onclick={() => session.follow(run, event, place)}>
        <strong class={['amount number', { ignored }]} data-tip={amount === exact ? undefined : exact}>{amount}</strong>
        <Icon {...styleOf('effect', session.definition('effect', effect) ?? { name: effect })} size={13} />
        <span class="grow">
          {effect}{stacks > 1 ? ` ${t.times(stacks)}` : ''}
          <span class="muted">{detailsOf(row)}</span>
          {#if ignored}<span class="warn">{t.why.ignored(ignored.brief ?? ignored.text)}</span>{/if}
        </span>
      </button>
      <PlaceLink {place} />
    </li>
  {/each}
</ul>

<style>
  .amount {
    flex: none;
    min-width: 56px;
    margin-right: 4px;
    font-weight: 600;
  }

  .ignored {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
