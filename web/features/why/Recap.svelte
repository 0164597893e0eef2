<!-- The life that a death ended: what took its health, what held it, and what it wasted. -->
<script lang="ts">
  import type { RecapKind } from '#engine';
  import { rounded, unrounded } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import { Query } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import Unanswered from '../../state/views/Unanswered.svelte';
  import RecapLines from './RecapLines.svelte';
  import { words } from './words.js';

  const SECTIONS: readonly (readonly [keyof typeof words.sections, ...RecapKind[]])[] = [
    ['harm', 'damage', 'loss'],
    ['help', 'healing', 'gain'],
    ['held', 'disabled'],
    ['waste', 'cancelled', 'failed', 'missed'],
  ];

  const { run, unit, tick }: { run: RunView; unit: number; tick: number } = $props();

  const query = new Query('recap', () => [run, unit, tick]);
</script>

{#snippet figure(name: string, value: number, format: (value: number) => string)}
  <div>
    <dt class="muted">{name}</dt>
    <dd data-tip={unrounded(value)}>{format(value)}</dd>
  </div>
{/snippet}

<Unanswered {query} />
{#if query.answer}
  {const { run, value: recap } = $derived(query.answer)}
  <section aria-label={words.recap}>
    <dl>
      {@render figure(
        recap.from > 0 && recap.from === run.firstTick ? words.watched : words.lived,
        run.seconds(recap.to - recap.from),
        t.seconds,
      )}
      {@render figure(words.damage, recap.damageTaken, rounded)}
      {@render figure(words.absorbed, recap.absorbed, rounded)}
      {@render figure(words.healed, recap.healed, rounded)}
      {@render figure(words.disabled, recap.timeDisabled, t.seconds)}
    </dl>
    {#each SECTIONS as [section, ...kinds] (section)}
      {const lines = $derived(recap.lines.filter(({ kind }) => kinds.includes(kind)))}
      {#if lines.length > 0}<RecapLines {run} title={words.sections[section]} {lines} />{/if}
    {/each}
  </section>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 14px;
    margin: 2px 10px;
    padding: 5px 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  dt {
    font-size: 11px;
  }

  dd {
    margin: 0;
    font-weight: 600;
  }
</style>
