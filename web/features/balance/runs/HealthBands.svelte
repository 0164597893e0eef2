<script lang="ts">
  import type { BatchSummary, HealthBand } from '#engine';
  import { useSession } from '../../../state/session.svelte.js';
  import Card from '../parts/Card.svelte';
  import { entryColor } from './colors.js';
  import { figure } from '../measures/measures.js';
  import Plot from '../charts/Plot.svelte';
  import { areaBetween, extentOf, lineThrough, type Scale, type Spot } from '../charts/scale.js';
  import { words } from '../words.js';

  const { summary }: { summary: BatchSummary } = $props();
  const session = useSession();
  /** Teammates share a colour, so their lines differ. */
  const DASHES = ['', '7 4', '2 3', '10 3 2 3'];

  let alone = $state('');
  const moves = ({ p5, p95 }: HealthBand) => p5.some((value) => value !== p95[0]);
  const bands = $derived.by(() => {
    const colors: string[] = [];
    const moving = summary.health.filter(moves);
    return (moving.length > 0 ? moving : summary.health).map((band) => {
      const color = entryColor(session, band.unit);
      const dashes = DASHES[colors.filter((each) => each === color).length % DASHES.length];
      colors.push(color);
      return { ...band, color, dashes };
    });
  });
  const shown = $derived(bands.some(({ unit }) => unit === alone) ? bands.filter(({ unit }) => unit === alone) : bands);

  /** Up to just after the longest fight, as the rest of the run would only be flat. */
  const times = $derived.by(() => {
    const end = summary.measures.find(({ kind }) => kind === 'timeToKill')?.statistics.max ?? Infinity;
    const all = summary.healthTicks.map((tick) => tick / summary.tickRate);
    return all.filter((_, index) => (all[index - 2] ?? 0) <= end);
  });
  const up = $derived(extentOf([0, ...shown.flatMap(({ p5, p95 }) => [...p5, ...p95])], 0.03));
  const spots = (values: readonly number[], x: Scale, y: Scale) =>
    times.map((time, index): Spot => [x(time), y(values[index] ?? 0)]);
</script>

<Card title={words.health.title} note={words.health.legend}>
  <Plot
    label={words.health.title}
    height={190}
    across={extentOf(times)}
    {up}
    formatAcross={(time) => words.seconds(figure(time))}
    formatUp={figure}
  >
    {#snippet drawing(x, y)}
      {#each shown as { unit, color, dashes, p5, p25, p50, p75, p95 } (unit)}
        <g fill={color} fill-opacity={shown.length > 3 ? 0.09 : 0.18}>
          <path d={areaBetween(spots(p95, x, y), spots(p5, x, y))} />
          <path d={areaBetween(spots(p75, x, y), spots(p25, x, y))} />
          <path
            d={lineThrough(spots(p50, x, y))}
            fill="none"
            stroke={color}
            stroke-width="2"
            stroke-linejoin="round"
            stroke-dasharray={dashes}
          />
        </g>
      {/each}
    {/snippet}
  </Plot>
  <div>
    {#each bands as { unit, color, dashes } (unit)}
      <button class="button" aria-pressed={unit === alone} onclick={() => (alone = alone === unit ? '' : unit)}>
        <svg width="20" height="4" aria-hidden="true">
          <path d="M0 2H20" stroke={color} stroke-width="2.5" stroke-dasharray={dashes} />
        </svg>
        <span class="clip">{unit}</span>
      </button>
    {/each}
  </div>
</Card>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  button {
    max-width: 100%;
  }
</style>
