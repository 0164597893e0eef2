/** Whether an expression can read it after a `$` or a dot, with no braces. */
export function isPlainName(name: string): boolean {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);
}

export function variableFor(name: string): string {
  return name.split('.').every(isPlainName) ? `$${name}` : `\${${name}}`;
}
