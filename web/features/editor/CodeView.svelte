<!-- Joins the editor to the session. It loads after the first picture. -->
<script lang="ts">
  import type { Diagnostic } from '#engine';
  import { untrack } from 'svelte';
  import { isTable } from '../../base/project/names.js';
  import { enterProject } from '../../engine/editor-client.js';
  import { fixesFor } from '../../state/names/fixes.js';
  import { readBuiltIns } from '../../engine/client.js';
  import { isBuiltInFile, type BuiltInTexts } from '../../engine/protocol.js';
  import { picking } from '../../state/picking.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import { CodeEditor, type EditorEvents } from './code-editor.js';
  import { pasteOver } from './paste.js';
  import { definitionAt } from './places.js';

  const session = useSession();
  const { runner, selection } = session;

  let editor = $state.raw<CodeEditor>();
  let builtIns = $state.raw<BuiltInTexts>({});
  const file = $derived(session.draft.shownFile);
  const text = $derived(isBuiltInFile(file) ? builtIns[file] : session.draft.textOf(file));

  /** They are underlined as warnings are. */
  const failedChecks = $derived(
    (runner.stale ? [] : (runner.run?.summary.expectations ?? [])).flatMap(
      ({ passed, place, tick, detail }): Diagnostic[] =>
        passed ? [] : [{ severity: 'warning', message: detail, place, tick }],
    ),
  );

  const events: EditorEvents = {
    edit(text, along, isWhole) {
      const transaction = { ...along, write: { name: file, text } };
      if (isWhole && !isTable(file)) void pasteOver(session, transaction);
      else session.draft.dispatch(transaction);
    },
    cursor(line) {
      selection.lit = definitionAt(runner.info?.definitions ?? [], file, line)?.name ?? null;
      selection.revealed = null;
    },
  };

  function create(parent: HTMLElement) {
    const created = (editor = new CodeEditor(parent, session, events));
    return () => created.destroy();
  }

  $effect(() => {
    if (isBuiltInFile(file)) void readBuiltIns().then((texts) => (builtIns = texts));
  });

  $effect(() => {
    enterProject(session.draft);
    const [view, name, shown] = [editor, file, text];
    if (shown !== undefined) untrack(() => view?.show(name, shown));
  });

  // Places are only right for the text that was loaded. Until then the old underlines move along with the typing.
  $effect(() => {
    if (runner.load?.recipe.files !== session.draft.files) return;
    const { files } = session.draft;
    const [name, problems] = [file, [...runner.problems, ...failedChecks].filter(({ place }) => place?.file === file)];
    editor?.underline(problems);
    void Promise.all(problems.map((problem) => fixesFor(files, problem))).then((fixes) => {
      if (fixes.flat().length > 0 && session.draft.files === files && file === name) editor?.underline(problems, fixes);
    });
  });

  const shown = $derived(text !== undefined);
  $effect(() => {
    const name = file;
    if (shown) editor?.offer(picking.pick?.places.filter((place) => place.file === name) ?? []);
  });

  $effect(() => {
    const { place, focus } = selection.revealed ?? {};
    if (shown) editor?.light(place?.file === file ? place : null, focus);
    if (shown && editor && place && focus) untrack(() => (selection.revealed = { place, focus: false }));
  });
</script>

<div {@attach create}></div>

<style>
  div {
    height: 100%;
  }
</style>
