<!-- A measure that is true or false, for which a histogram would be two slabs. -->
<script lang="ts">
  import type { Statistics } from '#engine';
  import { percent } from '../measures/measures.js';
  import { words } from '../words.js';

  interface Props {
    statistics: Statistics;
    /** Another version's, drawn in outline. */
    ghost?: Statistics;
    onopen: (seed: number) => void;
  }

  const { statistics, ghost, onopen }: Props = $props();
  const sides = $derived([
    { label: words.spread.yes, share: statistics.mean, was: ghost?.mean, seed: statistics.maxSeed },
    { label: words.spread.no, share: 1 - statistics.mean, was: ghost && 1 - ghost.mean, seed: statistics.minSeed },
  ]);
</script>

<div>
  {#each sides as { label, share, was, seed } (label)}
    <button class="row" disabled={share === 0} data-tip={words.spread.open(seed)} onclick={() => onopen(seed)}>
      <span class="label">{label}</span>
      <span class="track grow">
        <span class="bar" style:width="{100 * share}%"></span>
        {#if was !== undefined}<span class="ghost" style:width="{100 * was}%"></span>{/if}
      </span>
      <strong class="number">{percent(share)}</strong>
    </button>
  {/each}
  <p class="muted">{words.spread.barHint}</p>
</div>

<style>
  div {
    margin: auto -10px;
  }

  button {
    min-height: 40px;
  }

  .label {
    width: 28px;
  }

  .track {
    position: relative;
    height: 24px;
    border-radius: 4px;
    background: var(--raised);
  }

  .track span {
    position: absolute;
    height: 100%;
    border-radius: inherit;
  }

  .bar {
    background: var(--data);
  }

  .ghost {
    border: 1.5px solid var(--ink);
  }

  strong {
    width: 48px;
    font-weight: 600;
  }

  p {
    font-size: 11.5px;
    text-align: center;
  }
</style>
