<script lang="ts">
  import type { HotbarSlot } from '#engine';
  import { askProject } from '../../../engine/editor-client.js';
  import { useSession } from '../../../state/session.svelte.js';
  import { Answer } from '../../../state/cards/answer.svelte.js';
  import CardBody from '../../../state/cards/CardBody.svelte';
  import { styleOf } from '../../../state/views/style.js';
  import Icon from '../../../ui/Icon.svelte';

  const { ability }: { ability: HotbarSlot } = $props();
  const session = useSession();
  // Apart, as the slot is a new object in every view.
  const { name, level } = $derived(ability);
  const { icon, color } = $derived(styleOf('ability', ability));

  const answer = new Answer(session, () => {
    const question = [name, { level }] as const;
    return (files) => askProject(files, 'card', 'ability', ...question);
  });
  /** How its figures were measured is for its designer, and not for a player in a hurry. */
  const card = $derived(answer.value?.name === name ? { ...answer.value, notes: [], method: '' } : undefined);
</script>

<article aria-label={name}>
  <h3><Icon {icon} {color} size={16} />{name}<span class="muted">{card?.sort}</span></h3>
  {#if answer.failure}<p class="warn">{answer.failure}</p>{/if}
  {#if card}<CardBody {card} {level} place={session.definition('ability', name)?.place ?? null} />{/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 14px;
    font-weight: 600;
  }

  span {
    font-size: 12px;
    font-weight: 400;
  }
</style>
