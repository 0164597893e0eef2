/** Whether the editor's panel shows text or forms. It is apart from the forms, which load on first use. */
import { recall, remember } from '../../base/storage/settings.js';

export type EditorMode = 'text' | 'form';

const KEY = 'editorMode';

class EditorView {
  #mode = $state<EditorMode>(recall(KEY) === 'form' ? 'form' : 'text');

  get mode(): EditorMode {
    return this.#mode;
  }

  set mode(mode: EditorMode) {
    this.#mode = mode;
    remember(KEY, mode);
  }
}

export const editorView = new EditorView();
