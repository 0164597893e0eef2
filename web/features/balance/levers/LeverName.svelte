<!-- A lever, which leads to its place in the text. -->
<script lang="ts">
  import type { Lever } from '#engine';
  import { t } from '../../../base/text/index.js';
  import { useSession } from '../../../state/session.svelte.js';
  import Excerpt from '../knobs/Excerpt.svelte';
  import { useLab } from '../lab.svelte.js';

  const { lever }: { lever: Lever } = $props();
  const session = useSession();
  const { choices } = useLab();
  const { name, owner, text } = $derived(lever);
  /** By name, so that it is found in the text as it is now. */
  const places = $derived(choices.meantBy(name).flatMap(({ place }) => place ?? []));
</script>

<button data-lever={name} data-tip={`${name}\n${t.showInText}`} onclick={() => session.reveal(places[0], true)}>
  <Excerpt {name} {owner} {text} {places} lineAt={choices.lineAt} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    max-width: 100%;
    min-height: 24px;
  }

  button:hover {
    color: var(--accent);
  }
</style>
