<script lang="ts">
  import {
    BookText,
    ChevronDown,
    FilePlus,
    FileText,
    FolderOpen,
    IdCard,
    Keyboard,
    LayoutGrid,
    Moon,
    Pencil,
    Sun,
  } from 'lucide';
  import { attachAction } from '../../features/attach/entry.js';
  import BalanceButton from '../../features/balance/BalanceButton.svelte';
  import { blankDraft } from '../open.js';
  import LearnButton from '../../features/learn/LearnButton.svelte';
  import logo from '../../base/look/logo.svg';
  import { theme } from '../../ui/theme.svelte.js';
  import { fileActions } from '../../features/files/actions.js';
  import { useSession } from '../../state/session.svelte.js';
  import ShareButton from '../../features/share/ShareButton.svelte';
  import { entryWords as sheetWords } from '../../features/sheet/entry-words.js';
  import { openSheets } from '../../features/sheet/open-sheets.js';
  import { t } from '../../base/text/index.js';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import RunOptions from './RunOptions.svelte';
  import SaveStatus from '../../features/drafts/SaveStatus.svelte';

  const { phone }: { phone: boolean } = $props();
  const session = useSession();
  const draft = $derived(session.draft);

  const showShortcuts = () => (session.dialog = 'shortcuts');

  function create() {
    session.open(blankDraft());
    session.edit(draft.shownFile);
  }

  function rename() {
    const accept = (title: string) => draft.dispatch({ title });
    overlays.prompt = { title: t.drafts.rename, label: t.drafts.name, value: draft.title, accept };
  }

  function openProjectMenu(event: MouseEvent) {
    overlays.openMenu(event, t.toolbar.project, [
      { label: t.drafts.create, icon: FilePlus, run: create },
      { label: t.drafts.title, icon: FolderOpen, run: () => (session.dialog = 'drafts') },
      { label: t.drafts.rename, icon: Pencil, run: rename },
      ...fileActions(session),
      attachAction(session),
      ...(phone ? [{ label: sheetWords.card, icon: IdCard, run: () => session.showCard() }] : []),
      { label: sheetWords.sheets, icon: FileText, run: () => openSheets(session) },
      { label: t.toolbar.reference, icon: BookText, run: () => (session.dialog = 'reference') },
      { label: t.shortcuts.title, icon: Keyboard, run: showShortcuts },
    ]);
  }
</script>

<header class={{ phone }}>
  <h1><img src={logo} alt="" width="20" height="20" /><span class={{ unseen: phone }}>{t.product}</span></h1>
  <button class="button project" aria-haspopup="menu" onclick={openProjectMenu}>
    <span class="unseen">{t.toolbar.project}</span>
    <span class="clip">{draft.title}</span>
    <Icon icon={ChevronDown} size={13} color="var(--muted)" />
  </button>
  {#if !phone}<SaveStatus />{/if}
  <div class="options">
    {#if !session.isMirroring}<RunOptions />{/if}{#if phone}<SaveStatus />{/if}
  </div>
  <div class="actions">
    {#if !phone}<IconButton icon={FilePlus} class="in-menu-too" label={t.drafts.create} onclick={create} />{/if}
    <button class="button" onclick={() => (session.dialog = 'gallery')}>
      <Icon icon={LayoutGrid} size={15} color="var(--accent)" /><span class="wide-only">{t.toolbar.samples}</span>
    </button>
    <LearnButton />
    {#if !session.isMirroring}<BalanceButton />{/if}
    <ShareButton compact={phone} />
    {#if !phone}<IconButton
        icon={Keyboard}
        class="in-menu-too"
        label={t.shortcuts.title}
        keys="?"
        onclick={showShortcuts}
      />{/if}
    <LanguageSwitch />
    <IconButton
      icon={theme.name === 'dark' ? Sun : Moon}
      label={t.toolbar.theme[theme.name]}
      onclick={() => theme.toggle()}
    />
  </div>
</header>

<style>
  header,
  h1,
  .options,
  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  header {
    min-height: 44px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--line);
  }

  h1 {
    gap: 8px;
    font-size: 14.5px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  .project {
    flex: 0 1 auto;
    max-width: 220px;
  }

  .options {
    gap: 12px;
    min-width: 0;
    margin-left: 4px;
    padding-left: 14px;
    border-left: 1px solid var(--line);
    overflow-x: auto;
    scrollbar-width: none;
  }

  .actions {
    gap: 4px;
    margin-left: auto;
  }

  /* One quiet row, in which only Share stands out. */
  .actions :global(.outlined) {
    border: 0;
  }

  .phone {
    column-gap: 2px;
  }

  .phone .options {
    gap: 4px;
  }

  .phone .actions {
    gap: 0;
  }

  .phone .project {
    flex: 1 1 0;
    justify-content: start;
  }

  @media (max-width: 1100px) and (min-height: 501px), (max-width: 700px) {
    header {
      flex-wrap: wrap;
      row-gap: 4px;
      padding-block: 6px;
    }

    .options {
      order: 1;
      width: 100%;
      margin: 0;
      padding: 0;
      border: 0;
    }
  }

  @media (max-height: 500px) and (min-width: 701px) {
    .phone .options {
      flex: 2 1 0;
    }
  }

  @media (min-width: 1101px) and (max-width: 1400px) {
    .actions :global(.in-menu-too) {
      display: none;
    }
  }

  @media (max-width: 1230px) {
    .actions :global(.wide-only) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
