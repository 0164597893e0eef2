<!-- The project's text, to read, with the selection's lines lit. It spares the player the editor's download. -->
<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';

  const session = useSession();
  const draft = $derived(session.draft);
  const [before, lit, after] = $derived.by(() => {
    const lines = (draft.textOf(draft.shownFile) ?? '').split(/(?<=\n)/);
    const place = session.selection.revealed?.place;
    const [first, end] = place?.file === draft.shownFile ? [place.line - 1, place.endLine] : [0, 0];
    return [lines.slice(0, first), lines.slice(first, end), lines.slice(end)].map((some) => some.join(''));
  });

  /** `scrollIntoView` would scroll the page around the frame too. */
  function keepInView(mark: HTMLElement) {
    if (lit) mark.parentElement?.scrollTo({ top: mark.offsetTop - 40 });
  }
</script>

{#if draft.files.length > 1}
  <select class="field" aria-label={t.editor.files} bind:value={session.draft.shownFile}>
    {#each draft.files as { name } (name)}<option value={name}>{name}</option>{/each}
  </select>
{/if}
<!-- A region that scrolls must take the focus, for the keyboard to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre tabindex="0">{before}<mark {@attach keepInView}>{lit}</mark>{after}</pre>

<style>
  select {
    margin: 6px 10px 0;
  }

  pre {
    position: relative;
    flex: 1;
    margin: 0;
    padding: 8px 10px;
    overflow: auto;
    font: 11.5px/1.5 var(--mono);
    font-variant-ligatures: none;
  }

  mark {
    display: block;
    background: var(--lit);
    color: inherit;
  }
</style>
