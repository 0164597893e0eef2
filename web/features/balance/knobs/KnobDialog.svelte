<!-- The text's lines with their numbers as buttons: for a phone, a screen reader, and what is written nowhere. -->
<script lang="ts">
  import { groupBy } from '../../../base/group-by.js';
  import Dialog from '../../../ui/Dialog.svelte';
  import { moveFocus } from '../../../ui/roving.js';
  import { useLab } from '../lab.svelte.js';
  import { count } from '../measures/measures.js';
  import { linesOf, type Line } from './places.js';
  import { spell } from './ranges.js';
  import { knobWords as words } from './words.js';

  const { choices } = useLab();
  const MOST_LINES = 300;

  let search = $state('');
  const lines = $derived(linesOf(choices.knobs, choices.files).map((line) => ({ ...line, text: textOf(line) })));
  const found = $derived.by(() => {
    const wanted = search.toLowerCase().split(/\s+/);
    return lines.filter(({ text }) => wanted.every((word) => text.includes(word)));
  });

  function textOf({ parts, rest }: Line): string {
    return [...parts.flatMap(({ lead, knob }) => [lead, knob.name, spell(knob.value, knob.isPercentage)]), rest]
      .join(' ')
      .toLowerCase();
  }
</script>

<Dialog title={words.choose} width={620} onclose={() => choices.stopPicking()}>
  <input class="field" type="search" aria-label={words.search} placeholder={words.search} bind:value={search} />
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div onkeydown={(event) => moveFocus(event, 'ArrowUp', 'ArrowDown')}>
    {#each groupBy(found.slice(0, MOST_LINES), ({ owner }) => owner) as [owner, own] (owner)}
      <h3>{owner || words.everyone}</h3>
      {#each own as { parts, rest }, index (index)}
        <code class="muted">
          {#each parts as { lead, knob }, at (knob.name)}
            {const value = $derived(spell(knob.value, knob.isPercentage))}{at === 0 ? lead.trimStart() : lead}<button
              aria-label={`${knob.name} = ${value}`}
              onclick={({ shiftKey }) => choices.take(knob, shiftKey ? 'factor' : 'one')}
            >
              {value}
            </button>{/each}{rest}
        </code>
      {/each}
    {:else}
      <p class="muted">{words.none}</p>
    {/each}
    {#if found.length > MOST_LINES}<p class="muted">{words.more(count(found.length - MOST_LINES))}</p>{/if}
  </div>
</Dialog>

<style>
  input {
    margin: 0 20px 4px;
  }

  div {
    padding: 0 20px 16px;
    overflow-y: auto;
  }

  h3,
  p {
    margin-top: 12px;
  }

  h3 {
    font-weight: 600;
  }

  code {
    display: block;
    padding-left: 12px;
    overflow-wrap: anywhere;
  }

  button {
    min-width: var(--control);
    height: calc(var(--control) - 2px);
    margin: 2px;
    padding-inline: 5px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--code-number);
    text-align: center;
  }

  button:hover {
    border-color: var(--accent);
    background: var(--lit);
  }
</style>
