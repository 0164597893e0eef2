/** The side of a worker that has the whole engine: the editor's services, sheets, studies, tables, batches and play. */
import { proxy, type ProxyMarked } from 'comlink';
import type { Editor, Engine, FileChanges, Imported, ImportOptions, Sheets, SourceFile, Studies, Table } from '#engine';
import { BatchHost } from './batch-host.js';
import { GameHost } from './game-host.js';
import { Host, PAGE_LIMITS } from './host.js';
import { PlayHost } from './play-host.js';

export type Question = Exclude<keyof Editor, 'update' | 'apply' | 'project' | 'dispose'>;
export type ProjectQuestions = Sheets & Studies;

export class ToolHost extends Host {
  readonly batches: BatchHost & ProxyMarked;
  readonly game: GameHost & ProxyMarked;
  readonly fight: PlayHost & ProxyMarked;
  readonly #engine: Promise<Engine>;
  #editor: Editor | undefined;

  constructor(engine: Promise<Engine>) {
    super(engine);
    this.#engine = engine;
    this.batches = proxy(new BatchHost(engine, PAGE_LIMITS));
    this.game = proxy(new GameHost(engine));
    this.fight = proxy(new PlayHost(engine));
  }

  async schema() {
    return (await this.#engine).schema();
  }

  async readTable(file: SourceFile): Promise<Table> {
    return (await this.#engine).readTable(file);
  }

  async isUnrealFile(file: SourceFile): Promise<boolean> {
    return (await this.#engine).isUnrealFile(file);
  }

  async importUnreal(file: SourceFile, options: ImportOptions): Promise<Imported> {
    return (await this.#engine).importUnreal(file, options);
  }

  async assist(changes: FileChanges, question: Question, args: readonly unknown[]): Promise<unknown> {
    const editor = this.#editorWith(await this.#engine, changes);
    return (editor[question] as (...args: unknown[]) => unknown)(...args);
  }

  async consult(changes: FileChanges, question: keyof ProjectQuestions, args: readonly unknown[]): Promise<unknown> {
    const project = this.#editorWith(await this.#engine, changes).project();
    try {
      return (project[question] as (...args: unknown[]) => unknown)(...args);
    } finally {
      project.dispose();
    }
  }

  #editorWith(engine: Engine, changes: FileChanges): Editor {
    this.#editor ??= engine.editor();
    if (changes.written.length + changes.deleted.length > 0) this.#editor.apply(changes);
    return this.#editor;
  }
}
