<!-- An effect at the playhead: whether it is active, what keeps it from being so, and how it got there. -->
<script lang="ts">
  import { Query } from '../../engine/query.svelte.js';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Chain from './Chain.svelte';
  import CheckList from './CheckList.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const { unit, name }: { unit: string; name: string } = $props();
  const session = useSession();

  const holder = new Query('unitAt', () => session.unitQuestion(unit));
  const run = $derived(holder.answer?.run);
  const effect = $derived(holder.value?.effects.findLast((it) => it.name === name));
  const added = $derived(effect?.event ?? null);
  const origin = new Query('explainEvent', () => (run && added !== null ? [run, added] : null));
  const definition = $derived(session.definition('effect', name));
</script>

<h3>
  <Icon {...styleOf('effect', definition ?? { name })} size={16} />
  <span class="grow">
    {t.why.effectOn(name, unit)}
    {#if !holder.failure}<span class="muted">
        {effect ? t.timeline.bars[effect.active ? 'effect' : 'inactive'] : t.why.notHeld}
      </span>{/if}
  </span>
  <PlaceLink place={definition?.place ?? null} />
</h3>
<Unanswered query={holder.failure ? holder : origin} />
{#if run && effect}<CheckList {run} checks={effect.checks} />{/if}
{#if origin.answer}<Chain run={origin.answer.run} events={origin.answer.value.chain} />{/if}
