import type { Upgrade } from '#engine';

/** What an upgrade changed, while the list of that is open. */
export const rewrites = $state<{ shown: Upgrade['changes'] | null }>({ shown: null });
