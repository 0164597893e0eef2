<script lang="ts">
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import { Folds } from '../../ui/folds.svelte.js';
  import { Paced } from '../../ui/paced.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import WhenInView from '../../ui/WhenInView.svelte';
  import UnitCard from './UnitCard.svelte';
  import { groupBy } from '../../base/group-by.js';

  /** Up to this many units start open, if anything happens to them. More start as a roster. */
  const MOST_OPEN = 5;
  const CARDS_IN_A_BATCH = 4;
  const CLOSED_CARD_HEIGHT = 33;

  const session = useSession();
  const { selection } = session;
  const folds = new Folds();
  const run = $derived(session.run);
  const frame = new Paced(() => session.frame.value);
  const present = $derived(new Map(frame.current?.units.map((unit) => [unit.unit, unit])));
  const written = $derived(run?.units.filter(({ owner }) => owner === null).length ?? 0);

  /** Summons are listed only while they are there. */
  const batches = $derived.by(() => {
    const units = (run?.units ?? []).map(({ name, owner }, unit) => ({ name, owner, unit }));
    const listed = units.filter(
      ({ name, owner, unit }) => owner === null || present.has(unit) || selection.unit === name,
    );
    return [...groupBy(listed, (_, index) => Math.floor(index / CARDS_IN_A_BATCH)).values()];
  });

  function openByDefault(run: RunView, unit: number): boolean {
    if (written > MOST_OPEN || run.units[unit]?.owner !== null) return false;
    return written <= 2 || run.lanesOfUnit[unit]?.length !== 0;
  }

  watch(
    () => session.draft,
    () => folds.clear(),
  );
  $effect(() => folds.visit(selection.unit));
</script>

<section class="panel layer" aria-label={t.watcher.title}>
  <header>
    <h2 class="caption grow">{t.watcher.title}</h2>
    {#if run}<span class="muted">{t.watcher.at(run.seconds(session.readingTick))}&nbsp;</span>{/if}
    <MaximiseButton needsTransport />
  </header>
  {#if run}
    <div class="scroll">
      {#each batches as batch, index (index)}
        {const always = $derived(batches.length <= 3 || batch.some(({ name }) => name === selection.unit))}
        <WhenInView guess={batch.length * CLOSED_CARD_HEIGHT} {always}>
          {#each batch as { name, unit } (unit)}
            <UnitCard
              {run}
              {unit}
              glance={present.get(unit)}
              tick={frame.current?.tick ?? 0}
              open={folds.isOpen(name, openByDefault(run, unit))}
              ontoggle={(open) => folds.set(name, open)}
            />
          {/each}
        </WhenInView>
      {/each}
    </div>
  {:else}
    <Empty hint={t.watcher.empty} />
  {/if}
</section>
