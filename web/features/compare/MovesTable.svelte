<script lang="ts">
  import type { Answer } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import { decimal, signed } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import { movesBetween, named, type Move } from './moves.js';

  const MOST_SHOWN = 150;
  const PLACES = 3;

  const { pinned, present }: { pinned: Answer<'figures'>; present: Answer<'figures'> } = $props();

  const session = useSession();

  const figuresIn = ({ run, value }: Answer<'figures'>) => named(value, (unit) => run.unitName(unit));
  const moves = $derived(movesBetween(figuresIn(pinned), figuresIn(present)));
  const shown = (value: number | null) => (value === null ? '–' : decimal(value, PLACES));

  function select({ unit, name }: Move) {
    const lane = present.run.data.lanes.find((it) => it.name === name);
    session.selectNamed(unit, name, lane?.place ?? null);
  }

  function change({ before, after }: Move): string {
    if (before === null || after === null) return '';
    const share =
      before === 0 ? '' : ` (${signed((100 * (after - before)) / Math.abs(before), (it) => decimal(it, 1))}%)`;
    return `${after > before ? '▲' : '▼'} ${decimal(Math.abs(after - before), PLACES)}${share}`;
  }

  function settingsOf({ summary, remote }: RunView): string[] {
    const { level, set = '' } = remote.recipe.options;
    return [
      summary.scenario,
      level ? t.compare.level(level) : '',
      t.compare.seed(summary.seed),
      summary.aggregation,
      set,
    ];
  }

  /** The settings in which a run differs from the other. */
  function distinction(run: RunView, other: RunView): string {
    const others = settingsOf(other);
    return settingsOf(run)
      .filter((setting) => setting && !others.includes(setting))
      .join(', ');
  }
</script>

{#if moves.length === 0}
  <p class="muted">{t.compare.same}</p>
{:else}
  <table>
    <thead class="caption">
      <tr>
        <th>{t.compare.what}</th>
        <th class="number">{t.compare.pinned}<small>{distinction(pinned.run, present.run)}</small></th>
        <th class="number">{t.compare.now}<small>{distinction(present.run, pinned.run)}</small></th>
        <th class="number">{t.compare.change}</th>
      </tr>
    </thead>
    <tbody>
      {#each moves.slice(0, MOST_SHOWN) as move (move.key)}
        <tr>
          <th scope="row">
            <button class="link" disabled={!move.unit} onclick={() => select(move)}>
              <strong>{move.unit}</strong>
              {t.compare.figures[move.kind](move.name)}
            </button>
          </th>
          <td class="number muted">{shown(move.before)}</td>
          <td class="number"><strong>{shown(move.after)}</strong></td>
          <td class="number">{change(move)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if moves.length > MOST_SHOWN}<p class="muted">{t.checks.more(moves.length - MOST_SHOWN)}</p>{/if}
{/if}

<style>
  p {
    padding: 2px 10px;
  }

  tr > :first-child {
    padding-left: 10px;
  }

  tr > :last-child {
    padding-right: 10px;
  }

  tbody tr {
    border-top: 1px solid var(--grid);
  }

  button {
    min-height: 24px;
    margin-block: -3px;
    opacity: 1;
  }

  strong {
    font-weight: 600;
  }

  small {
    display: block;
    font-size: inherit;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
    white-space: normal;
  }
</style>
