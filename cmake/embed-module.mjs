// Makes the npm package's module one script, with its WebAssembly inside. No way of naming a file beside a script
// works in every bundler: esbuild leaves the file behind, and Vite's dev server moves the script away from it.
// Usage: embed-module.mjs LINKED_FOLDER PACKAGE_FOLDER
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Runs in the package, not here. */
async function unpack(base64, size) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const bytes = new Uint8Array(size);
  for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length) bytes.set(part.value, at);
  return bytes.buffer;
}

const [linked, folder] = process.argv.slice(2);
const bytes = readFileSync(join(linked, 'gaslab.wasm'));
// Base64 of the plain bytes would be three times this size, and would compress badly.
const base64 = gzipSync(bytes, { level: 9 }).toString('base64');

copyFileSync(join(linked, 'gaslab.wasm'), join(folder, 'gaslab.wasm'));
copyFileSync(join(linked, 'gaslab.js'), join(folder, 'glue.js'));
writeFileSync(
  join(folder, 'gaslab.js'),
  `import instantiate from './glue.js';

${unpack}

export default async function createModule({ wasmBinary, instantiateWasm } = {}) {
  if (instantiateWasm) return instantiate({ instantiateWasm });
  return instantiate({ wasmBinary: wasmBinary ?? (await unpack(GZIPPED, ${bytes.length})) });
}

const GZIPPED = '${base64}';
`,
);
