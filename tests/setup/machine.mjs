// A copy of the scripts on a pretended machine. Its PATH has a few basic programs and the stand-ins that a test gives
// it, so nothing is ever downloaded or installed.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const repository = join(import.meta.dirname, '../..');
const BASICS = 'bash basename cat chmod cp dirname env getconf grep ln mkdir rm sed touch'.split(' ');
const basics = execFileSync('bash', ['-c', `type -P ${BASICS.join(' ')}`], { encoding: 'utf8' }).split('\n');

/** A program that tells its version, and notes any other call under its name and version. */
export const tool = (name, version, work = '') => `
  if [ "$1" = --version ]; then echo "${name} version ${version}"; exit; fi
  echo "${name}-${version} $*" >>"$CALLS"
  ${work}`;

/** What installers hand out, from the folder $STOCK. */
const STOCK = {
  actionlint: tool('actionlint', '1.7.7'),
  'clang-format': tool('clang-format', '19.1.7'),
  cmake: tool('cmake', '4.1.0'),
  emcc: tool('emcc', '3.1.58'),
  ninja: tool('ninja', '1.13.1'),
  node: tool('node', '22.16.0'),
  npm: tool('npm', '10.9.2', 'node npm-cli'),
  shellcheck: tool('shellcheck', '0.11.0'),
  emsdk: tool(
    'emsdk',
    '4.0.10',
    `cd "$(dirname "$0")" && python3 emsdk.py || exit
    mkdir -p upstream/emscripten node/22.16.0_64bit/bin
    cp "$STOCK/emcc" upstream/emscripten && cp "$STOCK/node" "$STOCK/npm" node/22.16.0_64bit/bin`,
  ),
  'venv-python': tool('pip', '25.0', 'for spec; do :; done; cp "$STOCK/${spec%%>*}" "$(dirname "$0")"'),
};

export const git = tool('git', '2.39.5', 'for folder; do :; done; mkdir -p "$folder"; cp "$STOCK/emsdk" "$folder"');

export const python3 = tool(
  'python3',
  '3.9.6',
  'if [ "$2" = venv ]; then mkdir -p "$3/bin"; cp "$STOCK/venv-python" "$3/bin/python"; fi',
);

/** It puts nothing on PATH, as with a formula that is keg-only. */
export const brew = `
  for formula; do :; done
  keg=$STOCK/../opt/$formula
  if [ "$1" = --prefix ]; then echo "$keg"; exit; fi
  echo "brew $*" >>"$CALLS"
  if [ "$formula" = llvm@19 ]; then formula=clang-format; fi
  mkdir -p "$keg/bin" && cp "$STOCK/$formula" "$keg/bin"`;

/** `programs` has the text of a shell script for each name. The machine lasts as long as `test`. */
export function machine(test, programs) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gaslab setup ')));
  test.after(() => rmSync(root, { recursive: true }));
  const [bin, stock, checkout, calls] = ['bin', 'stock', 'checkout', 'calls'].map((name) => join(root, name));
  function write(folder, scripts) {
    mkdirSync(folder);
    for (const [name, text] of Object.entries(scripts))
      writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  write(bin, programs);
  write(stock, STOCK);
  BASICS.forEach((name, at) => symlinkSync(basics[at], join(bin, name)));
  for (const name of ['dev', 'scripts']) cpSync(join(repository, name), join(checkout, name), { recursive: true });

  /** Runs a line of bash in the checkout. `calls` are those that the stand-ins noted meanwhile. */
  return (line) => {
    writeFileSync(calls, '');
    const env = { PATH: bin, STOCK: stock, CALLS: calls, BASH_COMPAT: '32' };
    const { status, stdout, stderr } = spawnSync(join(bin, 'bash'), ['-c', line], {
      cwd: checkout,
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    return { status, stdout, stderr, calls: readFileSync(calls, 'utf8') };
  };
}
