<script lang="ts">
  import type { UnitState } from '#engine';
  import { readingsOf } from './readings.js';
  import { words } from './words.js';

  interface Props {
    label: string;
    state: UnitState | undefined;
    other: UnitState | undefined;
  }

  const { label, state, other }: Props = $props();
</script>

<ul class="number" aria-label={label}>
  {#each state ? readingsOf(state, other) : [] as { text, differs }, index (index)}
    <li class={{ differs }} data-tip={differs ? words.differs : undefined}>{text}</li>
  {/each}
</ul>

<style>
  /* Its height is fixed, so that the arena above it keeps still. */
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 2px 3px;
    height: 26px;
    padding: 4px 6px;
    overflow: hidden;
    font-size: 11px;
    line-height: 16px;
  }

  li {
    padding: 0 4px;
    border: 1px solid transparent;
    border-radius: 4px;
    color: var(--muted);
    white-space: nowrap;
  }

  .differs {
    border-color: var(--accent);
    background: var(--lit);
    color: var(--ink);
  }

  @container (width < 640px) {
    ul {
      height: 44px;
      padding: 3px;
    }
  }
</style>
