import { mount, unmount, type Component } from 'svelte';

/** Puts a dialog up from anywhere, until it calls `onclose`. */
export function openDialog<Props extends { onclose: () => void }>(
  dialog: Component<Props>,
  props: Omit<Props, 'onclose'>,
): void {
  const onclose = () => void unmount(shown);
  const shown = mount(dialog, { target: document.body, props: { ...props, onclose } as Props });
}
