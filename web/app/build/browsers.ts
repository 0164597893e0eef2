/** The oldest browsers that the page is built for, and what older ones are told. */
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'firefox115', 'chrome111', 'edge111'];

/**
 * It runs from its own source text, in browsers of any age, so it uses nothing from outside, and no new syntax. Each of
 * the three features came with the oldest version of one of the browsers.
 */
function checkBrowser(): void {
  const isRecent =
    'OffscreenCanvas' in window && 'toSorted' in [] && CSS.supports('color', 'color-mix(in srgb, red, red)');
  if (isRecent && 'WebAssembly' in window) return;
  const messages = isRecent
    ? [
        'GasLab needs WebAssembly, which is switched off here, as in Lockdown Mode. Allow it for this site, or use another browser.',
        'GasLab 需要 WebAssembly，但它在这里被禁用了（例如锁定模式）。请对本站启用它，或换一个浏览器。',
      ]
    : [
        'This browser is too old for GasLab. Open this in Safari 16.4, Firefox 115, Chrome 111 or later.',
        '这个浏览器太旧，无法运行 GasLab。请用 Safari 16.4、Firefox 115、Chrome 111 或更新的版本打开。',
      ];
  const note = document.body.appendChild(document.createElement('p'));
  note.setAttribute('role', 'alert');
  note.style.cssText = 'max-width: 32em; margin: 20vh auto; padding: 0 20px; font: 18px/1.5 sans-serif';
  note.textContent = messages[navigator.language.slice(0, 2) === 'zh' ? 1 : 0] as string;
  window.stop();
}

export const CHECK = `(${checkBrowser.toString()})()`;

export function hashOf(script: string): string {
  return createHash('sha256').update(script).digest('base64');
}

export const browserCheck: Plugin = {
  name: 'gaslab-browser-check',
  transformIndexHtml: (html) => ({
    html: html.replace("script-src 'self'", `$& 'sha256-${hashOf(CHECK)}'`),
    tags: [{ tag: 'script', children: CHECK, injectTo: 'body' }],
  }),
};
