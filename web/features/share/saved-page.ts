/** One HTML file that holds the player, the engine and the project, and may request nothing. */
import { gzipSync } from 'fflate';
import { check, checkHash, script, scriptHash, style } from 'virtual:saved-player';
import { formatView, type Link } from '../../base/link/link.js';
import { saveFile } from '../../base/save-file.js';
import { fileNameFor } from '../../base/project/names.js';
import { toBase64Url } from '../../base/link/base64.js';
import { escapeHtml } from './html.js';
import type { SharedProject } from '../../state/sharing/shared-project.js';
import { packedSourceOf, siteAddress } from '../../state/sharing/view.js';
import { demoElement } from '../../base/link/demo.js';
import { fetchEngine } from '../../engine/binary.js';

const POLICY = [
  "default-src 'none'",
  `script-src 'sha256-${scriptHash}' 'sha256-${checkHash}' 'wasm-unsafe-eval'`,
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export async function downloadPage(project: SharedProject, view: Link): Promise<void> {
  const fragment = formatView({ ...view, source: await packedSourceOf(project) });
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>${escapeHtml(project.title)}</title>
<link rel="license" href="${escapeHtml(new URL('PAGE_LICENSES.md', siteAddress()).href)}">
<link rel="license" href="${escapeHtml(new URL('ENGINE_LICENSES.txt', siteAddress()).href)}">
${demoElement({ format: 1, fragment, site: siteAddress() })}
<script type="text/plain" id="engine">${toBase64Url(gzipSync(await fetchEngine()))}</script>
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body><script>${check}</script></body>
</html>
`;
  saveFile(`${fileNameFor(project.title)}.html`, new Blob([html], { type: 'text/html' }));
}
