/** What each of the sidebar's views is told about the search. */
export interface ViewProps {
  readonly matches: (name: string) => boolean;
  readonly searching: boolean;
}
