<!-- Applies what a problem suggests, in each way that the engine can turn into an edit. -->
<script lang="ts">
  import type { Diagnostic, Fix } from '#engine';
  import { useSession } from '../../state/session.svelte.js';
  import { fixesFor, labelOf } from '../../state/names/fixes.js';
  import { withEdits } from '../../base/splice/text-edits.js';

  const { problem }: { problem: Diagnostic } = $props();
  const session = useSession();
  const files = $derived(session.runner.load?.recipe.files ?? []);

  const apply = ({ edit }: Fix) => session.draft.dispatch({ from: files, files: withEdits(files, [edit]) });
</script>

{#await fixesFor(files, problem) then fixes}
  {#if fixes.length > 0 && files === session.draft.files}
    <div>
      {#each fixes as fix (fix)}
        <button class={['button', 'outlined', { muted: fix.keepsMeaning }]} onclick={() => apply(fix)}>
          <span class="clip">{labelOf(fix)}</span>
        </button>
      {/each}
    </div>
  {/if}
{/await}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0 10px 6px 30px;
  }

  button {
    max-width: 100%;
    height: 24px;
  }
</style>
