/** An export from its click to its file. */
import { fileNameFor } from '../../base/project/names.js';
import { Refusal } from '../../base/project/refusal.js';
import { saveFile } from '../../base/save-file.js';
import { t } from '../../base/text/index.js';
import { makeClip, type Order } from './filming.js';
import type { Take } from './take.js';

export class Export {
  /** Null unless one is under way. */
  progress = $state<number | null>(null);
  saved = $state.raw<{ name: string; bytes: number } | null>(null);
  failure = $state('');
  #stop = new AbortController();

  async start(take: Take, title: string, order: Pick<Order, 'format' | 'density'>): Promise<void> {
    this.clear();
    const { signal } = (this.#stop = new AbortController());
    this.progress = 0;
    try {
      const onprogress = (share: number) => {
        if (!signal.aborted) this.progress = share;
      };
      const clip = await makeClip(take, { ...order, signal, onprogress });
      signal.throwIfAborted();
      this.saved = { name: `${fileNameFor(title)}.${clip.type.replace(/.*\//, '')}`, bytes: clip.size };
      saveFile(this.saved.name, clip);
    } catch (error) {
      if (!signal.aborted) this.failure = error instanceof Refusal ? error.message : t.export.failed;
    }
    if (!signal.aborted) this.progress = null;
  }

  /** Cancels the one under way, and forgets the last. */
  clear(): void {
    this.#stop.abort();
    this.progress = this.saved = null;
    this.failure = '';
  }
}
