<!-- Which scenario runs, and at what level, seed and aggregation formula. None of it is written into the text. -->
<script lang="ts">
  import { Dices, SlidersHorizontal } from 'lucide';
  import { AGGREGATIONS, MOST_LEVEL, wholeNumber } from '../../base/link/link.js';
  import { entryWords } from '../../features/balance/entry-words.js';
  import { useSession } from '../../state/session.svelte.js';
  import OptionGroup from '../../ui/OptionGroup.svelte';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';

  const session = useSession();
  /** On a phone, all but the scenario is folded away. */
  let unfolded = $state(false);
  const summary = $derived(session.run?.summary);
  const definitions = $derived(session.runner.info?.definitions ?? []);
  const written = $derived(session.writtenScenarios);
  const grounds = $derived(
    definitions.filter(({ kind, name }) => kind === 'ability' && !written.includes(name)).map(({ name }) => name),
  );
  /** There are too many to list, so only one that was opened is offered. */
  const matchups = $derived(summary && ![...written, ...grounds].includes(summary.scenario) ? [summary.scenario] : []);
</script>

<div class={['options', { unfolded }]}>
  <label class="first" data-tip={t.toolbar.scenario}>
    <span class="muted optional">{t.toolbar.scenario}</span>
    <select
      class="field scenario"
      disabled={!summary}
      value={summary?.scenario}
      onchange={(event) => session.watch({ scenario: event.currentTarget.value })}
    >
      <OptionGroup label={entryWords.matchup} names={matchups} />
      <OptionGroup label={t.toolbar.scenarios} names={written} />
      <OptionGroup label={t.toolbar.grounds} names={grounds} />
    </select>
  </label>
  <IconButton
    icon={SlidersHorizontal}
    class="unfold"
    label={[t.toolbar.level, t.toolbar.seed, t.toolbar.aggregation].join(' · ')}
    aria-expanded={unfolded}
    onclick={() => (unfolded = !unfolded)}
  />
  <div class="rest">
    <label data-tip={t.toolbar.levelHint}>
      <span class="muted">{t.toolbar.level}</span>
      <input
        class="field"
        type="number"
        min="1"
        max={MOST_LEVEL}
        style:--digits={t.toolbar.levelAsWritten.length}
        placeholder={t.toolbar.levelAsWritten}
        value={session.options.level}
        oninput={(event) => session.rerun({ level: wholeNumber(event.currentTarget.value, 1, MOST_LEVEL) })}
      />
    </label>
    <div>
      <label>
        <span class="muted">{t.toolbar.seed}</span>
        <input
          class="field"
          type="number"
          min="0"
          style:--digits={String(session.options.seed ?? summary?.seed ?? 0).length}
          placeholder={String(summary?.seed ?? '')}
          value={session.options.seed}
          oninput={(event) =>
            session.rerun({ seed: wholeNumber(event.currentTarget.value, 0, Number.MAX_SAFE_INTEGER) })}
        />
      </label>
      <IconButton
        icon={Dices}
        label={t.toolbar.nextSeed}
        onclick={() => session.rerun({ seed: (summary?.seed ?? 0) + 1 })}
      />
    </div>
    <label data-tip={t.toolbar.aggregationHint}>
      <span class="muted optional">{t.toolbar.aggregation}</span>
      <select
        class="field"
        disabled={!summary}
        value={summary?.aggregation}
        onchange={(event) => session.rerun({ aggregation: AGGREGATIONS[event.currentTarget.selectedIndex] })}
      >
        {#each AGGREGATIONS as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
  </div>
</div>

<style>
  label,
  div {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }

  div {
    gap: 2px;
  }

  .options,
  .rest {
    gap: 4px 10px;
  }

  .options :global(.unfold) {
    display: none;
  }

  select {
    padding-inline: 4px;
  }

  .scenario {
    display: block;
    min-width: 110px;
    max-width: clamp(110px, 16vw, 260px);
    text-overflow: ellipsis;
  }

  input {
    width: calc(max(var(--digits), 4) * 1ch + 32px);
    padding-right: 2px;
  }

  @media (max-width: 1560px) {
    .optional {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (max-width: 860px), (max-width: 1000px) and (max-height: 500px) {
    .options {
      flex-wrap: wrap;
      flex: 1;
      gap: 4px;
      min-width: 0;
    }

    .options :global(.unfold) {
      display: flex;
    }

    .first,
    .scenario {
      flex: 1;
      width: 0;
      max-width: none;
    }

    .rest {
      display: none;
      gap: 6px;
      justify-content: space-between;
      width: 100%;
    }

    .unfolded .rest {
      display: flex;
    }
  }
</style>
