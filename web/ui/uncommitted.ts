/** Marks a field with `data-uncommitted` while it holds typing that its `change` event has not yet passed on. */
export function markUncommitted(container: HTMLElement): () => void {
  const listening = new AbortController();
  let committed = '';
  function on(type: string, handle: (field: HTMLInputElement) => void): void {
    const listener = ({ target }: Event) => target instanceof HTMLInputElement && handle(target);
    container.addEventListener(type, listener, { signal: listening.signal });
  }
  on('beforeinput', (field) => (committed = field.hasAttribute('data-uncommitted') ? committed : field.value));
  on('input', (field) => field.toggleAttribute('data-uncommitted', field.value !== committed));
  on('change', (field) => field.removeAttribute('data-uncommitted'));
  return () => listening.abort();
}
