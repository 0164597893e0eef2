<script lang="ts">
  import { BookOpen, BookText, CircleX, Ellipsis, FilePlus, Pencil, Redo2, Table, Trash2, Undo2 } from 'lucide';
  import { untrack } from 'svelte';
  import { isBuiltInFile } from '../../engine/protocol.js';
  import { BUILT_IN_VIEWS, builtInName } from '../../state/views/built-ins.js';
  import FormSlot from '../../features/forms/FormSlot.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import { firstPicture } from '../../base/first-picture.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import { maximised } from '../../ui/maximised.svelte.js';
  import { overlays } from '../../ui/overlays.svelte.js';
  import Tabs from '../../ui/Tabs.svelte';
  import { addFile, deleteFile, renameFile } from '../../state/document/file-actions.js';
  import { tabsFor } from '../../features/editor/tabs.js';
  import { isTable } from '../../base/project/names.js';
  import { levelsView } from '../../state/levels-view.svelte.js';
  import { picking } from '../../state/picking.svelte.js';
  import { trouble } from '../../state/trouble.svelte.js';
  import Empty from '../../ui/Empty.svelte';
  import { watch } from '../../ui/watch.svelte.js';
  import { words } from './editor-words.js';
  import ViewSwitch from './ViewSwitch.svelte';

  const codeView = firstPicture.then(() => import('../../features/editor/CodeView.svelte'));
  const session = useSession();
  const draft = $derived(session.draft);
  const isBuiltIn = $derived(isBuiltInFile(draft.shownFile));
  const names = $derived([...tabsFor(draft), ...(isBuiltIn ? [draft.shownFile] : [])]);

  const showsLevels = $derived(levelsView.isOpenFor(draft));
  let showsGrid = $state(true);
  let panel: HTMLElement | undefined;

  // A jump to a place wants its file in view.
  $effect.pre(() => {
    if (!session.selection.revealed?.focus) return;
    levelsView.close();
    untrack(() => maximised.uncover(panel));
  });
  watch(
    () => picking.pick,
    (pick) => pick && maximised.uncover(panel),
  );

  function show(file: string) {
    draft.shownFile = file;
    levelsView.close();
  }

  function addTable() {
    showsGrid = true;
    void trouble.guard(words.newTable, async () =>
      (await import('../../state/document/table-actions.js')).addTable(session),
    );
  }

  function openMenu(event: MouseEvent) {
    overlays.openMenu(event, t.editor.fileMenu, [
      { label: t.editor.add, icon: FilePlus, run: () => addFile(session) },
      { label: words.newTable, icon: Table, run: addTable },
      { label: t.editor.rename, icon: Pencil, run: () => renameFile(session, draft.shownFile), disabled: isBuiltIn },
      {
        label: t.editor.delete,
        icon: Trash2,
        run: () => deleteFile(session, draft.shownFile),
        disabled: isBuiltIn || draft.files.length === 1,
      },
      ...BUILT_IN_VIEWS.map(({ file, label }) => ({ label, icon: BookOpen, run: () => show(file) })),
    ]);
  }
</script>

<section class="panel" aria-label={t.editor.title} bind:this={panel}>
  <header>
    <Tabs label={t.editor.files} ids={names} current={draft.shownFile} onchoose={show}>
      {#snippet tab(name)}
        <span data-tip={name}>
          {isBuiltInFile(name) ? builtInName(name) : names.length > 3 ? name.replace(/^.*\/|\.yaml$/g, '') : name}
        </span>
        {#if session.runner.faultyFiles.includes(name)}
          <Icon icon={CircleX} size={12} color="var(--bad)" /><span class="unseen">{t.editor.hasErrors}</span>
        {/if}
      {/snippet}
    </Tabs>
    <IconButton
      icon={Undo2}
      label={t.undo}
      keys="Ctrl Z"
      disabled={!draft.can('undo')}
      onclick={() => session.travel('undo')}
    />
    <IconButton
      icon={Redo2}
      label={t.redo}
      keys="Ctrl Shift Z"
      disabled={!draft.can('redo')}
      onclick={() => session.travel('redo')}
    />
    <ViewSwitch bind:showsGrid />
    <IconButton
      icon={BookText}
      class="in-menu-too"
      label={t.toolbar.reference}
      onclick={() => (session.dialog = 'reference')}
    />
    <IconButton icon={Ellipsis} label={t.editor.fileMenu} aria-haspopup="menu" onclick={openMenu} />
    <MaximiseButton />
  </header>
  {#if isBuiltIn && !showsLevels}<p class="muted">{t.editor.readOnly}</p>{/if}
  <div>
    {#if showsLevels}
      {#await import('../../features/grid/kit/KitView.svelte') then { default: KitView }}
        {#key draft}<KitView />{/key}
      {:catch}
        <Empty hint={words.noGrid} />
      {/await}
    {:else if showsGrid && isTable(draft.shownFile)}
      {#await import('../../features/grid/table/TableView.svelte') then { default: TableView }}
        {#key `${draft.key} ${draft.shownFile}`}<TableView file={draft.shownFile} />{/key}
      {:catch}
        <Empty hint={words.noGrid} />
      {/await}
    {:else}
      <FormSlot>{#await codeView then { default: CodeView }}<CodeView />{/await}</FormSlot>
    {/if}
  </div>
</section>

<style>
  p {
    padding: 6px 10px;
    background: var(--raised);
  }

  div {
    flex: 1;
    min-height: 0;
  }

  @container (width < 400px) {
    header :global(.in-menu-too) {
      display: none;
    }
  }
</style>
