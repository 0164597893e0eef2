<script lang="ts">
  import type { Card, CardPhrase, CardRow, Place } from '#engine';
  import { descriptionOf } from '../names/descriptions.svelte.js';
  import { words } from './words.js';

  const { card, level, place }: { card: Card; level: number | undefined; place: Place | null } = $props();

  const lit = $derived(card.levels.findIndex((each) => each === level));
  const varies = ({ byLevel }: CardRow) => byLevel.some(({ text }) => text !== byLevel[0]?.text);
  const [fixed, varying] = $derived([card.rows.filter((row) => !varies(row)), card.rows.filter(varies)]);
  const textOf = ({ text, byLevel }: CardPhrase) => byLevel[lit] ?? descriptionOf({ description: text, place });
  const exactly = ({ value }: CardRow['byLevel'][number]) => (value === null || Number.isInteger(value) ? null : value);
</script>

{#if card.description.length > 0}
  <p class="description">
    {#each card.description as phrase, index (index)}
      <span class={{ value: phrase.byLevel.length > 0 }}>{textOf(phrase)}</span>
    {/each}
  </p>
{/if}
{#if fixed.length > 0}
  <dl>
    {#each fixed as { label, byLevel: [figure] }, index (index)}
      <div>
        <dt class="muted">{label.text}</dt>
        <dd data-tip={figure && exactly(figure)}>{figure?.text}</dd>
      </div>
    {/each}
  </dl>
{/if}
{#if varying.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="levels" role="group" tabindex="0" aria-label={words.byLevel}>
    <table>
      <thead>
        <tr class="muted">
          <th scope="col">{words.level}</th>
          {#each card.levels as each, column (each)}
            <th scope="col" class={['number', { lit: column === lit }]} aria-current={column === lit}>{each}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each varying as { label, byLevel }, index (index)}
          <tr>
            <th scope="row" class="muted">{label.text}</th>
            {#each byLevel as figure, column (column)}
              <td class={['number', { lit: column === lit }]} data-tip={exactly(figure)}>{figure.text}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#each card.notes as { code, text } (code)}<p class="muted">{text}</p>{/each}
{#if card.method}
  <details class="muted">
    <summary>{words.method}</summary>
    <p>{card.method}</p>
  </details>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .description {
    font-size: 13px;
    white-space: pre-line;
  }

  .value {
    color: var(--accent);
    font-weight: 600;
  }

  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
  }

  dl div {
    gap: 5px;
  }

  dd {
    font-weight: 600;
  }

  .levels {
    overflow-x: auto;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th:first-child {
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--panel);
    white-space: nowrap;
  }

  .lit {
    background: var(--lit);
    color: var(--accent);
    font-weight: 600;
  }

  details {
    font-size: 11.5px;
  }
</style>
