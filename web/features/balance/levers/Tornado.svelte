<!-- How far each lever moves a measure each way, the furthest first. -->
<script lang="ts">
  import { ChartSpline, Crosshair } from 'lucide';
  import type { Difference, Lever, MeasureSummary } from '#engine';
  import { signed } from '../../../base/text/format.js';
  import { notices } from '../../../ui/notices.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import { scaleOf } from '../charts/scale.js';
  import { useLab } from '../lab.svelte.js';
  import { formatterOf, intervalOf, sizeFormatterOf } from '../measures/measures.js';
  import { words } from '../words.js';
  import LeverName from './LeverName.svelte';
  import { WAYS, type Way } from './levers.js';
  import type { Ranked } from './ranking.js';
  import { leverWords } from './words.js';

  const { rows, measure }: { rows: readonly Ranked[]; measure: MeasureSummary } = $props();
  const lab = useLab();

  const format = $derived((value: number) => (value === 0 ? '0' : signed(value, sizeFormatterOf(measure))));
  const reach = $derived(
    Math.max(...rows.flatMap(({ changes }) => Object.values(changes).flatMap(({ low, high }) => [-low, high]))),
  );
  const x = $derived(scaleOf([-reach, reach], 0, 100));
  const stretch = (a: number, b: number) => `left: ${x(Math.min(a, b))}%; right: ${100 - x(Math.max(a, b))}%`;

  function tipOf(way: Way, change: Difference): string {
    const [before, after] = [change.before, change.after].map(formatterOf(measure));
    return `${leverWords.ways[way]}: ${before} → ${after}\n${intervalOf(change, format)}\n${change.exceedsNoise ? '' : leverWords.noise}`;
  }

  function send({ name }: Lever, tab: 'sweep' | 'solve') {
    const [knob] = lab.choices.meantBy(name);
    if (!knob) return notices.show(words.outOfDate);
    lab.choices.take(knob, knob.name === name ? 'one' : 'factor');
    lab.tab = tab;
  }
</script>

<p class="legend muted">
  {#each WAYS as way (way)}<span class={way}><span class="key"></span>{leverWords.ways[way]}</span>{/each}
  {leverWords.legend}
</p>
<ol>
  {#each rows as { lever, changes, exceedsNoise } (lever.name)}
    <li>
      <div class="name">
        <LeverName {lever} />{#if !exceedsNoise}<span class="noise muted" data-tip={leverWords.noise}>
            {words.compare.noise}
          </span>{/if}
      </div>
      <div class="ways">
        {#each WAYS as way (way)}
          {const change = $derived(changes[way])}
          <div class={['way', way, { muted: !change?.exceedsNoise }]} data-tip={change && tipOf(way, change)}>
            <span class="track">
              {#if change}
                <span class="bar" style={stretch(0, change.after - change.before)}></span>
                {#if change.low < change.high}<span class="whisker" style={stretch(change.low, change.high)}
                  ></span>{/if}
              {/if}
            </span>
            {#if change}
              <span class="unseen">{tipOf(way, change)}</span>
              <span class="number" data-way={way}>{format(change.after - change.before)}</span>
            {/if}
          </div>
        {/each}
      </div>
      <IconButton icon={ChartSpline} label={leverWords.sweep(lever.name)} onclick={() => send(lever, 'sweep')} />
      <IconButton icon={Crosshair} label={leverWords.solve(lever.name)} onclick={() => send(lever, 'solve')} />
    </li>
  {/each}
</ol>

<style>
  .fall {
    --color: var(--data-other);
  }

  .rise {
    --color: var(--data);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    font-size: 11.5px;
  }

  .key {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 5px;
    border-radius: 2px;
    background: var(--color);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto auto;
    align-items: center;
    margin-inline: -6px;
    padding-left: 6px;
    border-top: 1px solid var(--grid);
  }

  li:hover {
    background: var(--raised);
  }

  .name {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-width: 0;
  }

  .name > :global(button) {
    min-width: 0;
  }

  .noise {
    flex: none;
    font-size: 11px;
  }

  .ways {
    padding: 3px 8px;
  }

  .way {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 56px;
    height: 14px;
    font-size: 11px;
    line-height: 14px;
  }

  .track {
    position: relative;
    background: linear-gradient(var(--muted), var(--muted)) center / 1px 100% no-repeat;
  }

  .bar {
    position: absolute;
    inset-block: 1px;
    border-radius: 2px;
    background: var(--color);
  }

  .muted .bar {
    opacity: 0.35;
  }

  .whisker {
    position: absolute;
    inset-block: 4px;
    border-inline: 1px solid;
    background: linear-gradient(currentcolor, currentcolor) center / 100% 1px no-repeat;
  }

  @container (max-width: 560px) {
    li {
      grid-template-columns: minmax(0, 1fr) auto auto;
    }

    .name {
      grid-column: 1 / -1;
    }
  }
</style>
