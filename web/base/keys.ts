type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const NAMES: Record<string, string> = { ' ': 'Space', ArrowLeft: '←', ArrowRight: '→', '=': '+' };

/**
 * Names a key press on any layout. Digits go by position, since French keyboards need Shift for them; letters go by
 * what is printed on the key, or by position where that is not Latin.
 */
export function keyOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyPress): string {
  if (altKey) return '';
  const letter = letterOf(key, code);
  if (ctrlKey || metaKey) return `Ctrl ${shiftKey ? 'Shift ' : ''}${letter ?? key}`;
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (letter) return letter;
  const name = NAMES[key] ?? key;
  return shiftKey && key.startsWith('Arrow') ? `Shift ${name}` : name;
}

function letterOf(key: string, code: string): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code.slice(-1) : undefined;
}

export function isUndoOrRedo(press: KeyPress): boolean {
  return /^Ctrl (Z|Shift Z|Y)$/.test(keyOf(press));
}

/** Whether a key is an input method's. WebKit ends the composition before it sends the Enter that confirms it. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells that Enter from any other.
  return event.isComposing || event.keyCode === 229;
}
