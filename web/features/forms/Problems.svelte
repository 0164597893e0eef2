<!-- The engine's errors and warnings about a slot. -->
<script lang="ts">
  import { CircleX, TriangleAlert } from 'lucide';
  import Icon from '../../ui/Icon.svelte';
  import { useForm } from './form.svelte.js';
  import type { Slot } from './slot.js';

  interface Props {
    slot: Slot;
    /** Those about anything in it too, as no row within will show them. */
    whole?: boolean;
    /** Apart from those in these, which do. */
    except?: readonly Slot[];
  }

  const { slot, whole = false, except = [] }: Props = $props();
  const form = useForm();
  const inside = $derived(slot.node ? slot.node.from + Number(slot.node.flow) : 0);
  const isOwn = (at: number) => slot.holds(at) && (whole || at < inside) && !except.some((it) => it.holds(at));
</script>

{#each form.problems.filter(({ at }) => isOwn(at)) as { problem }, index (index)}
  {const isError = $derived(problem.severity === 'error')}
  <p class={['problem', isError ? 'bad' : 'warn']}>
    <Icon icon={isError ? CircleX : TriangleAlert} size={13} /><span>{problem.message.text}</span>
  </p>
{/each}

<style>
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: 5px;
    padding: 3px 4px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  p :global(svg) {
    margin-top: 2px;
  }
</style>
