/** For text in an element, or in a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

export function embedCode(address: string, title: string): string {
  const look = 'width="100%" height="520" style="border:0" loading="lazy"';
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" ${look}></iframe>`;
}
