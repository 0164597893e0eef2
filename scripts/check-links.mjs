// Fails if a Markdown page links to a file or a heading that is not there. Usage: check-links.mjs PAGE...
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const proseOf = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

/** As GitHub names them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)];
  return headings.map(([, words]) =>
    words
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

for (const page of process.argv.slice(2)) {
  const links = proseOf(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  for (const [link, path, anchor] of links) {
    const target = path ? join(dirname(page), path) : page;
    if (existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))) continue;
    console.error(`${page}: ${link.slice(1)} leads nowhere`);
    process.exitCode = 1;
  }
}
