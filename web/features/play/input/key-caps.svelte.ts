/** What is printed on the keys. The controls name each by its place on a US keyboard. */
interface WithLayout extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let layout = $state.raw<ReadonlyMap<string, string>>();

// Only Chromium tells, and it refuses to in a frame.
(navigator as WithLayout).keyboard?.getLayoutMap().then(
  (found) => (layout = found),
  () => undefined,
);

export function capOf(key: string): string {
  return layout?.get(`Key${key}`)?.toUpperCase() ?? key;
}
