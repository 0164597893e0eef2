<script lang="ts">
  import { CircleQuestionMark } from 'lucide';
  import { Query } from '../../engine/query.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import Abilities from './Abilities.svelte';
  import Attributes from './Attributes.svelte';
  import Effects from './Effects.svelte';
  import TagTree from './TagTree.svelte';
  import Variables from './Variables.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  /** `health` names the attribute that the card's head shows already. */
  const { name, health }: { name: string; health: string | undefined } = $props();
  const session = useSession();

  const query = new Query('unitAt', () => session.unitQuestion(name));
</script>

<Unanswered {query} />
{#if query.answer?.value.present}
  {const { run, value: state, args } = $derived(query.answer)}
  {const [unit, tick] = $derived(args)}
  <div>
    <Attributes {run} {unit} {tick} attributes={state.attributes.filter((it) => it.name !== health)} />
    {#if state.effects.length > 0}
      <h3 class="caption">{t.watcher.effects}</h3>
      <Effects {run} unit={name} effects={state.effects} />
    {/if}
    {#if state.tags.length > 0}
      <h3 class="caption">{t.watcher.tags}</h3>
      <TagTree {run} unit={name} grants={state.tags} />
    {/if}
    {#if state.abilities.length > 0}
      <h3 class="caption">{t.watcher.abilities}</h3>
      <Abilities {run} unit={name} alive={state.alive} abilities={state.abilities} />
    {/if}
    {#if state.rotation.length > 0 && state.alive}
      <button class="row muted" onclick={() => session.askWhyIdle(run, unit)}>
        <Icon icon={CircleQuestionMark} size={13} />{state.busy ? t.watcher.busy : t.watcher.idle}
      </button>
    {/if}
    {#if state.variables.length > 0}
      <h3 class="caption">{t.watcher.variables}</h3>
      <Variables variables={state.variables} />
    {/if}
  </div>
{/if}

<style>
  div {
    padding-bottom: 4px;
  }

  h3 {
    padding: 4px 10px 0;
    font-size: 9.5px;
  }
</style>
