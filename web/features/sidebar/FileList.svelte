<!-- The project's files, by folder. -->
<script lang="ts">
  import { BookOpen, CircleX, FileCode, FileText, Pencil, Table, Trash2 } from 'lucide';
  import type { SourceFile } from '#engine';
  import { addFile, deleteFile, renameFile } from '../../state/document/file-actions.js';
  import { BUILT_IN_VIEWS } from '../../state/views/built-ins.js';
  import { isLua, isTable } from '../../base/project/names.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { RowAction } from './actions.js';
  import { entryWords } from './entry-words.js';
  import Group from './Group.svelte';
  import Row from './Row.svelte';
  import type { ViewProps } from './view.js';
  import { words } from './words.js';
  import { groupBy } from '../../base/group-by.js';

  const { matches, searching }: ViewProps = $props();
  const session = useSession();
  const draft = $derived(session.draft);

  const folderOf = (name: string) => name.slice(0, name.lastIndexOf('/') + 1);
  const found = $derived(
    groupBy(
      draft.files.filter(({ name }) => matches(name)),
      ({ name }) => folderOf(name),
    ),
  );
  const folders = $derived(['', ...[...found.keys()].filter(Boolean).sort()]);

  const actionsOf = (name: string): RowAction[] => [
    { label: t.editor.rename, icon: Pencil, key: 'F2', run: () => renameFile(session, name) },
    {
      label: t.editor.delete,
      icon: Trash2,
      key: 'Delete',
      disabled: draft.files.length === 1,
      run: () => deleteFile(session, name),
    },
  ];
</script>

<div class="scroll">
  {#each folders as folder (folder)}
    <Group
      title={folder || draft.title || entryWords.title}
      items={found.get(folder) ?? []}
      {searching}
      add={folder ? undefined : { label: t.editor.add, run: () => addFile(session) }}
    >
      {#snippet row({ name }: SourceFile)}
        {const isFaulty = $derived(session.runner.faultyFiles.includes(name))}
        <Row
          {name}
          text={name.slice(folder.length)}
          icon={isFaulty ? CircleX : isLua(name) ? FileCode : isTable(name) ? Table : FileText}
          color="var(--{isFaulty ? 'bad' : 'muted'})"
          tip={isFaulty ? t.editor.hasErrors : ''}
          current={draft.shownFile === name}
          actions={() => actionsOf(name)}
          onchoose={() => session.edit(name)}
        />
      {/snippet}
    </Group>
  {/each}
  {#if found.size === 0}
    <Empty hint={words.nothingFound} />
  {:else}
    {#each BUILT_IN_VIEWS as { file, label } (file)}
      <button class="row muted" aria-current={draft.shownFile === file} data-stop onclick={() => session.edit(file)}>
        <Icon icon={BookOpen} />{label}
      </button>
    {/each}
  {/if}
</div>
