<script lang="ts">
  import { ChevronDown } from 'lucide';
  import Icon from '../../../ui/Icon.svelte';
  import { overlays } from '../../../ui/overlays.svelte.js';
  import { useLab } from '../lab.svelte.js';
  import Form from '../parts/Form.svelte';
  import { withScenario } from '../work/recipes.js';
  import { distancesIn, MOST_DISTANCES } from './lineup.svelte.js';
  import { matchupWords as words } from './words.js';

  const lab = useLab();
  const { lineup } = lab;
  const distances = $derived(distancesIn(lineup.distances));
  const problem = $derived.by(() => {
    if (distances.length === 0) return words.badDistances(MOST_DISTANCES);
    if (!lineup.wearer) return lineup.playing('presets').length < 2 ? words.tooFew : '';
    return lineup.playing('presets').length > 0 && lineup.playing('items').length > 0 ? '' : words.noItems;
  });

  function openMenu(event: MouseEvent, kind: 'presets' | 'items') {
    const benched = lineup.benched[kind];
    const items = (lineup[kind] ?? []).map((label) => ({
      label,
      checked: () => !benched.has(label),
      run: () => benched.delete(label) || benched.add(label),
    }));
    const isAll = () => items.every(({ checked }) => checked());
    const toggleAll = () => (isAll() ? items.forEach(({ label }) => benched.add(label)) : benched.clear());
    overlays.openMenu(event, words[kind], [{ label: words.all, checked: isAll, run: toggleAll }, ...items]);
  }

  function start() {
    if (!lab.recipe) return;
    lineup.chosen = lineup.shownRound = null;
    const recipe = withScenario(lab.recipe, undefined);
    lab.start(lab.jobs.matchups, { recipe, runs: lab.runs.matchups, options: lineup.options, distances });
  }
</script>

{#snippet chooser(kind: 'presets' | 'items')}
  <button class="button outlined" type="button" aria-haspopup="menu" onclick={(event) => openMenu(event, kind)}>
    {words.some(words[kind], lineup.playing(kind).length, lineup[kind]?.length ?? 0)}
    <Icon icon={ChevronDown} size={13} color="var(--muted)" />
  </button>
{/snippet}

<Form action={words.start} {problem} onsubmit={start}>
  <div>
    <span class="muted" aria-hidden="true">{words.rows}</span>
    <select class="field" aria-label={words.rows} bind:value={lineup.wearer}>
      <option value="">{words.everyPreset}</option>
      {#each lineup.items.length > 0 ? lineup.presets : [] as preset (preset)}
        <option value={preset}>{words.withItems(preset)}</option>
      {/each}
    </select>
    {#if lineup.wearer}
      <label><input type="checkbox" bind:checked={lineup.pairs} />{words.pairs}</label>
      {@render chooser('items')}
    {/if}
    {@render chooser('presets')}
  </div>
  {#snippet last()}
    <label>
      <span class="muted">{words.distances}</span>
      <input class="field" placeholder={words.example} bind:value={lineup.distances} />
    </label>
  {/snippet}
</Form>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  select {
    display: block;
    max-width: 260px;
    text-overflow: ellipsis;
  }

  input.field {
    width: 130px;
  }
</style>
