/** Call it during the click: WebKit refuses a copy that starts any later, but waits for its text. Says whether it worked. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    // Firefox has `ClipboardItem` from version 127.
    if (!('ClipboardItem' in globalThis)) await navigator.clipboard.writeText(await text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
      blob.catch(() => undefined);
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
