/** Whatever the first picture does not need waits for it, so that a slow connection brings the engine first. */
let announce: () => void;

/** Settles once a run is drawn, or it is plain that none will be soon. */
export const firstPicture = new Promise<void>((resolve) => (announce = resolve));

/** For when the next frame will hold it. */
export function announceFirstPicture(): void {
  requestAnimationFrame(() => setTimeout(announce));
}
