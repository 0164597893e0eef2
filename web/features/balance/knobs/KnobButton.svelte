<!-- Shows the number that a range varies, and asks for another. -->
<script lang="ts">
  import { MousePointerClick } from 'lucide';
  import { onMount } from 'svelte';
  import { useSession } from '../../../state/session.svelte.js';
  import Icon from '../../../ui/Icon.svelte';
  import { useLab } from '../lab.svelte.js';
  import Excerpt from './Excerpt.svelte';
  import { spellAll } from './ranges.js';
  import { knobWords as words } from './words.js';

  const { label, index }: { label: string; index: number } = $props();
  const session = useSession();
  const lab = useLab();
  const { choices } = lab;
  const range = $derived(choices.ranges[index]);
  const knob = $derived(choices.named(range?.name));
  const varied = $derived(choices.variedBy(range));
  const name = $derived((range?.scope === 'one' ? undefined : knob?.list) ?? range?.name ?? '');

  function toggle() {
    if (choices.picking === index) return choices.stopPicking();
    choices.pick(index, lab.isAlone);
    if (!lab.isAlone) session.reveal(knob?.place);
  }

  function takeFocusBack(button: HTMLElement) {
    if (choices.returning !== index) return;
    choices.returning = null;
    button.focus();
  }

  onMount(() => {
    if (!range && !lab.isAlone) choices.pick(index, false);
    return () => choices.picking === index && (choices.picking = null);
  });
</script>

<span class="label muted" aria-hidden="true">{label}</span>
<button
  class="field"
  type="button"
  aria-expanded={choices.picking === index}
  data-knob={name}
  data-tip={range && `${name}\n${knob ? words.another : words.gone}`}
  onclick={toggle}
  {@attach takeFocusBack}
>
  <span class="unseen">{label}</span>
  <Icon icon={MousePointerClick} color="var(--accent)" />
  {#if knob}
    <Excerpt
      {name}
      owner={knob.owner}
      text={spellAll(varied)}
      places={varied.flatMap(({ place }) => place ?? [])}
      lineAt={choices.lineAt}
    />
  {:else if range}
    <s class="clip">{name}</s><span class="unseen">{words.gone}</span>
  {:else}
    {words.choose}
  {/if}
</button>

<style>
  .label {
    min-width: 28px;
  }

  button {
    position: relative;
    max-width: min(440px, 100% - 48px);
  }

  button:hover,
  [aria-expanded='true'] {
    border-color: var(--accent);
  }
</style>
