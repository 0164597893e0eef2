/** Small pieces of DOM for the editor's tooltips. Whatever they are given stays text. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** The engine's help marks code with backticks. */
export function prose(help: string): (Node | string)[] {
  return help.split('`').map((part, index) => (index % 2 === 1 ? element('code', '', part) : part));
}

/** The same, for where only plain text can go. */
export const unmarked = (help: string) => help.replaceAll('`', '');
