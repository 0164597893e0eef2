<!-- Every modifier on a value, those that do not count included. -->
<script lang="ts">
  import type { ModifierRow, Operation } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { decimal, signed } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';

  const AMOUNTS: Record<Operation, (magnitude: number) => string> = {
    Add: signed,
    AddFinal: signed,
    Bonus: (magnitude) => `${signed(magnitude * 100)}%`,
    Multiply: (magnitude) => `× ${decimal(magnitude)}`,
    Divide: (magnitude) => `÷ ${decimal(magnitude)}`,
    Override: (magnitude) => `= ${decimal(magnitude)}`,
  };

  const { run, base, rows }: { run: RunView; base: number; rows: readonly ModifierRow[] } = $props();
  const session = useSession();
</script>

<ul aria-label={t.why.modifiers}>
  <li class="row"><strong class="amount number">{decimal(base)}</strong><span class="muted">{t.why.base}</span></li>
  {#each rows as { effect, source, operation, magnitude, stacks, ignored, event, place }, index (index)}
    <li class="linked">
      <button class="row" onclick={() => session.follow(run, event, place)}>
        <strong class={['amount number', { ignored }]}>{AMOUNTS[operation](magnitude)}</strong>
        <Icon {...styleOf('effect', session.definition('effect', effect) ?? { name: effect })} size={13} />
        <span class="grow">
          {effect}{stacks > 1 ? ` ${t.times(stacks)}` : ''}
          <span class="muted">
            {t.why.operations[operation]}{source === null ? '' : `, ${t.watcher.from(run.unitName(source))}`}
          </span>
          {#if ignored}<span class="warn">{t.why.ignored(ignored.text)}</span>{/if}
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
