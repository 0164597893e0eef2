import * as icons from 'lucide';
import { copyText } from '../../../base/clipboard.js';
import { notices } from '../../../ui/notices.svelte.js';
import type { MenuItem } from '../../../ui/overlays.svelte.js';
import { words } from '../words.js';
import { CURVE_NAMES, type Curve } from './fill.js';
import type { GridEditor } from './grid-editor.svelte.js';

const drawn = (path: string): icons.IconNode => [['path', { d: path }]];

const CURVE_ICONS: Record<Curve, icons.IconNode> = {
  line: drawn('M3 21 21 3'),
  geometric: drawn('M3 21C16 20 19 15 21 3'),
  easeIn: drawn('M3 21Q12 21 21 3'),
  easeOut: drawn('M3 21Q12 3 21 3'),
  easeInOut: drawn('M3 21C12 21 12 3 21 3'),
};

export function clipboardItems(editor: GridEditor): MenuItem[] {
  const refused = () => notices.show(words.useKeys);
  const put = (text: string) => void copyText(Promise.resolve(text)).then((worked) => worked || refused());
  const paste = async () => editor.paste(await navigator.clipboard.readText());
  return [
    { label: words.cut, icon: icons.Scissors, run: () => put(editor.cut()) },
    { label: words.copy, icon: icons.Copy, run: () => put(editor.copy()) },
    { label: words.paste, icon: icons.ClipboardPaste, run: () => void paste().catch(refused) },
  ];
}

export function fillItems(editor: GridEditor): MenuItem[] {
  return [
    { label: words.fillDown, icon: icons.ArrowDown, run: () => editor.repeat('down') },
    { label: words.fillRight, icon: icons.ArrowRight, run: () => editor.repeat('across') },
    ...CURVE_NAMES.map((curve) => ({
      label: words.curves[curve],
      icon: CURVE_ICONS[curve],
      run: () => editor.fill(curve),
    })),
  ];
}

export function shapeItems(editor: GridEditor): MenuItem[] {
  return [
    { label: words.rowsAbove, icon: icons.ArrowUpToLine, run: () => editor.reshape('insert', 'rows') },
    { label: words.rowsBelow, icon: icons.ArrowDownToLine, run: () => editor.reshape('insert', 'rows', true) },
    { label: words.columnsLeft, icon: icons.ArrowLeftToLine, run: () => editor.reshape('insert', 'columns') },
    { label: words.columnsRight, icon: icons.ArrowRightToLine, run: () => editor.reshape('insert', 'columns', true) },
    { label: words.deleteRows, icon: icons.Trash2, run: () => editor.reshape('remove', 'rows') },
    { label: words.deleteColumns, icon: icons.Trash2, run: () => editor.reshape('remove', 'columns') },
  ];
}
