<!-- The level at which a study is played. It shows only if the project has numbers by level. -->
<script lang="ts">
  import { useLab } from '../lab.svelte.js';
  import { knobWords as words } from './words.js';

  /** A sweep is of one level at a time; the level itself can be its second number. */
  const { isSweep = false }: { isSweep?: boolean } = $props();
  const { choices } = useLab();
  const levels = $derived(choices.levelChoices.filter((level) => !isSweep || level !== 'every'));
</script>

{#if levels.length > 0}
  <span class="muted" aria-hidden="true">{words.at}</span>
  <select
    class="field"
    aria-label={words.playedAt}
    bind:value={() => (isSweep ? choices.oneLevel : choices.level), (level) => (choices.level = level)}
  >
    <option value={null}>{words.levels.toolbar}</option>
    {#each levels as level (level)}
      <option value={level}>{level === 'every' ? words.levels.every : words.levels.one(level)}</option>
    {/each}
  </select>
{/if}
