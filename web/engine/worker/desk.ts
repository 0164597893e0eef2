/** The worker's side of the editor's services. It is sent only the files that changed. */
import type { Editor, SourceFile } from '#engine';

export type Question = Exclude<keyof Editor, 'update' | 'dispose'>;

export interface FileChanges {
  readonly written: readonly SourceFile[];
  readonly deleted: readonly string[];
}

export class Desk {
  readonly #editor: Editor;
  readonly #files = new Map<string, SourceFile>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  ask({ written, deleted }: FileChanges, question: Question, args: readonly unknown[]): unknown {
    for (const name of deleted) this.#files.delete(name);
    for (const file of written) this.#files.set(file.name, file);
    if (written.length + deleted.length > 0) this.#editor.update([...this.#files.values()]);
    return (this.#editor[question] as (...args: unknown[]) => unknown)(...args);
  }
}
