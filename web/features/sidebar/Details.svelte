<!-- The pane under a list: who uses the thing that is selected there. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { OutlineEntry, Use, UseRole } from '#engine';
  import { ask } from '../../engine/editor-client.js';
  import { descriptionOf } from '../../state/names/descriptions.svelte.js';
  import UseList from '../../state/names/UseList.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { untrack } from 'svelte';

  interface Props {
    entry: OutlineEntry;
    lists: readonly { title: string; roles: readonly UseRole[]; none: string }[];
    onclose: () => void;
    children?: Snippet;
  }

  const { entry, lists, onclose, children }: Props = $props();
  const session = useSession();

  let uses = $state.raw<readonly Use[]>();

  // Each new outline brings a new entry, so this follows the text at the outline's pace.
  $effect(() => {
    const files = untrack(() => session.draft.files);
    void ask(files, 'uses', entry).then(
      (found) => (uses = found?.filter(({ place }) => session.draft.has(place.file))),
    );
  });
</script>

<section aria-label={entry.name}>
  <header>
    <h3 class="grow">{entry.name}</h3>
    <IconButton icon={X} label={t.close} onclick={onclose} />
  </header>
  <div class="scroll">
    {#if entry.description}<p class="muted">{descriptionOf(entry)}</p>{/if}
    {@render children?.()}
    {#each uses ? lists : [] as { title, roles, none } (title)}
      {const some = $derived(uses?.filter(({ role }) => roles.includes(role)) ?? [])}
      <h4 class="caption">{title}</h4>
      {#if some.length === 0}
        <p class="muted">{none}</p>
      {:else}
        <UseList uses={some} label={title} brief onchoose={({ place }) => session.reveal(place, true)} />
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 55%;
    border-top: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: center;
    padding: 4px 4px 0 10px;
  }

  h3 {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .scroll {
    flex: auto;
    padding-bottom: 8px;
  }

  h4 {
    margin: 8px 10px 2px;
  }

  p {
    padding: 0 10px;
  }
</style>
