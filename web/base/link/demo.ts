/** What a saved page plays. This is stored data, as the sandbox opens saved pages: it must stay readable. */
export interface Demo {
  readonly format: 1;
  /** A link's fragment, with the project in it. */
  readonly fragment: string;
  readonly site: string;
}

const OPENING = '<script type="application/json" id="demo">';

export function demoElement(demo: Demo): string {
  return `${OPENING}${JSON.stringify(demo).replaceAll('<', '\\u003c')}</script>`;
}

export function demoIn(html: string): Demo | undefined {
  const start = html.indexOf(OPENING) + OPENING.length;
  try {
    const demo = JSON.parse(html.slice(start, html.indexOf('<', start))) as Partial<Record<keyof Demo, unknown>>;
    const { format, fragment, site } = demo;
    return format === 1 && typeof fragment === 'string' && typeof site === 'string'
      ? { format, fragment, site }
      : undefined;
  } catch {
    return undefined;
  }
}
