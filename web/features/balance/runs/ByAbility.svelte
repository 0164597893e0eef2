<!-- Each unit's damage or healing, and where it comes from. -->
<script lang="ts">
  import type { BatchSummary } from '#engine';
  import { styleOf } from '../../../state/views/style.js';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import UnitBadge from '../../../state/views/UnitBadge.svelte';
  import Card from '../parts/Card.svelte';
  import { subjectOf, unitOfEntry } from './colors.js';
  import { useLab } from '../lab.svelte.js';
  import { figure, percent } from '../measures/measures.js';
  import { words } from '../words.js';

  const { summary, kind }: { summary: BatchSummary; kind: 'dps' | 'hps' } = $props();
  const session = useSession();
  const lab = useLab();

  const ranked = $derived(
    summary.measures.filter((each) => each.kind === kind).toSorted((a, b) => b.statistics.mean - a.statistics.mean),
  );
  const parts = $derived(ranked.filter(({ subject }) => subject));
  const longest = $derived(Math.max(...parts.flatMap(({ statistics }) => [statistics.p95, statistics.mean])));
  const length = (value: number) => `${longest > 0 ? (100 * value) / longest : 0}%`;
</script>

{#if ranked.length > 0}
  <Card title={words.abilities[kind]} note={words.abilities.legend}>
    <div>
      {#each ranked.filter(({ subject }) => !subject) as total (total.name)}
        {const unit = $derived(unitOfEntry(session, total.owner))}
        <button
          class="row total"
          aria-current={total.name === lab.measure?.name}
          onclick={() => (lab.chosenMeasure = total.name)}
        >
          {#if session.run && unit !== undefined}<UnitBadge run={session.run} {unit} />{/if}
          <span class="grow clip">{total.owner}</span>
          <span class="number">{figure(total.statistics.mean)}</span><span class="number"></span>
        </button>
        {#each parts.filter(({ owner }) => owner === total.owner) as { name, subject, statistics } (name)}
          {const { color, icon } = $derived(styleOf('ability', subjectOf(session, subject)))}
          <button class="row" aria-current={name === lab.measure?.name} onclick={() => (lab.chosenMeasure = name)}>
            <span class="name"><Icon {icon} {color} /><span class="clip">{subject}</span></span>
            <span class="track grow">
              <span class="bar" style:width={length(statistics.mean)} style:background={color}></span>
              {#if statistics.p5 < statistics.p95}<span
                  class="whisker"
                  style:left={length(statistics.p5)}
                  style:width={length(statistics.p95 - statistics.p5)}
                ></span>{/if}
            </span>
            <span class="number">{figure(statistics.mean)}</span>
            <span class="number muted">{percent(statistics.mean && statistics.mean / total.statistics.mean)}</span>
          </button>
        {/each}
      {/each}
    </div>
  </Card>
{/if}

<style>
  div {
    margin-inline: -10px;
  }

  .total {
    min-height: 28px;
    font-weight: 600;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 118px;
    padding-left: 25px;
  }

  .number {
    min-width: 44px;
  }

  .track {
    position: relative;
    height: 12px;
  }

  .bar {
    position: absolute;
    height: 100%;
    border-radius: 3px;
  }

  .whisker {
    position: absolute;
    top: 3px;
    height: 6px;
    border-inline: 1.5px solid var(--ink);
    background: linear-gradient(var(--ink), var(--ink)) center / 100% 1.5px no-repeat;
  }
</style>
