/** Whether the editor's panel shows a kit's numbers by level in place of a file, and whose. */
export const levelsView = $state({ isOpen: false, preset: '' });
