<script lang="ts">
  import type { AbilityState } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import MessageText from '../../state/views/MessageText.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Variables from './Variables.svelte';

  interface Props {
    run: RunView;
    unit: string;
    alive: boolean;
    abilities: readonly AbilityState[];
  }

  const { run, unit, alive, abilities }: Props = $props();
  const session = useSession();
  const words = t.watcher;

  function notes({ level, grantedBy, clips }: AbilityState): string {
    const parts = [
      words.level(level),
      grantedBy && words.grantedBy(grantedBy),
      clips.length > 0 && words.clips(clips.join(', ')),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function select({ name, event, place }: AbilityState) {
    if (event === null) session.selectNamed(unit, name, place);
    else void session.selectEventById(run, event, session.playhead.tick);
  }
</script>

{#each abilities as ability (ability.name)}
  {const { name, active, passive, cooldown, charges, maxCharges } = $derived(ability)}
  <button
    class={['row', { lit: session.selection.lit === name }]}
    data-tip={`${session.describe('ability', name)}\n${notes(ability)}`}
    onclick={() => select(ability)}
  >
    <Icon {...styleOf('ability', ability)} size={13} />
    <span class="clip">{name}</span>
    <span class="grow clip muted">{notes(ability)}</span>
    {#if charges !== null}<span class="number">{words.charges(charges, maxCharges ?? charges)}</span>{/if}
    {#if cooldown > 0}<span class="number muted">{words.cooling(cooldown)}</span>{/if}
    {#if passive}
      <span class="muted">{words.passive}</span>
    {:else if active}
      <strong class="warn">{words.active}</strong>
    {:else if alive && cooldown === 0}
      <span class="number muted">{words.ready}</span>
    {/if}
  </button>
  {#each ability.changes as { message, place }, index (index)}
    <p class="row change muted"><MessageText {message} /><PlaceLink {place} /></p>
  {/each}
  <Variables variables={ability.variables} />
{/each}

<style>
  .change {
    height: auto;
    padding-left: 29px;
    font-size: 11.5px;
    white-space: normal;
  }
</style>
