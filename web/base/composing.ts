/** Whether a key is an input method's. WebKit ends the composition before it sends the Enter that confirms it. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells that Enter from any other.
  return event.isComposing || event.keyCode === 229;
}
