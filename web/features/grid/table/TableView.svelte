<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '#engine';
  import type { Revision } from '../../../base/project/change.js';
  import { tableLines } from '../../../base/splice/table-lines.js';
  import { nameTable } from '../../../state/document/table-actions.js';
  import { useSession } from '../../../state/session.svelte.js';
  import { trouble } from '../../../state/trouble.svelte.js';
  import GridView from '../GridView.svelte';
  import { readWhole } from '../read-whole.js';
  import { words } from '../words.js';
  import { tableGrid } from './table-grid.js';

  const props: { file: string } = $props();
  /** An edit that is under way belongs to this file, whichever is shown next. */
  const file = untrack(() => props.file);
  const session = useSession();
  const isNamed = $derived(tableLines(session.draft.files).some((line) => line.file === file));

  let last: { text: string; table: Table } | undefined;

  async function read(files: Revision) {
    const source = files.find(({ name }) => name === file);
    if (!source) throw new Error(words.gone(file));
    if (last?.text !== source.text) last = { text: source.text, table: await readWhole(source) };
    return tableGrid(files, source, last.table);
  }
</script>

<GridView label={words.cellsOf(file)} {read}>
  {#if !isNamed}
    <span class="warn clip" data-tip={words.unnamed}>{words.unnamed}</span>
    <button class="button outlined" onclick={() => trouble.guard(words.nameIt, () => nameTable(session, file))}>
      {words.nameIt}
    </button>
  {/if}
</GridView>
