// Which route ./dev takes to each tool, on machines that lack one installer or another.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { brew, git, machine, python3, tool } from './machine.mjs';

const mac = { uname: 'echo Darwin', git, python3 };
const linux = { uname: 'echo Linux', git, python3, xz: '' };
const builders = { cmake: tool('cmake', '3.25.1'), ninja: tool('ninja', '1.11.1') };
const toolchain = { emcc: tool('emcc', '3.1.58'), node: tool('node', '24.1.0'), npm: tool('npm', '11.3.0') };
const INSTALLING = /^(apt-get|brew|emsdk|git|micromamba|pip)/m;

const inScripts = (line) => `source scripts/lib/common.sh; ${line}`;

/** Checks that `./dev serve` reaches Vite, and installs nothing the second time. Returns the first time's calls. */
function served(run) {
  const [first, second] = [run('./dev serve'), run('./dev serve')];
  for (const { status, stderr, calls } of [first, second]) {
    assert.equal(status, 0, stderr);
    assert.match(calls, /^cmake\S+ --build --preset wasm.*^npm\S+ run --silent serve --$/ms);
  }
  assert.doesNotMatch(second.calls, INSTALLING);
  return first.calls;
}

function refusal({ status, stderr }) {
  assert.equal(status, 1, stderr);
  return stderr;
}

it('a Mac with Homebrew gets CMake and Ninja from it, and the rest from the emsdk', (test) => {
  const calls = served(machine(test, { ...mac, brew }));
  assert.match(calls, /^emsdk\S+ install 3\.1\.58$.*^emsdk\S+ activate 3\.1\.58$/ms);
  assert.match(calls, /^brew install --quiet ninja\nbrew install --quiet cmake$/m);
  assert.doesNotMatch(calls, /^pip/m);
});

it('a Mac with only the Command Line Tools gets CMake and Ninja from pip', (test) => {
  assert.match(served(machine(test, mac)), /^pip.* ninja$.*^pip.* cmake>=3\.25$/ms);
});

it('a Mac without the Command Line Tools is told how to get them', (test) => {
  const run = machine(test, { ...mac, git: 'exit 1', python3: 'exit 1', 'c++': 'exit 1' });
  assert.match(refusal(run('./dev serve')), /Install git.*xcode-select --install/);
  assert.match(refusal(run('./dev build native')), /Install a C\+\+20 compiler.*xcode-select --install/);
});

it('Homebrew brings the linters', (test) => {
  const run = machine(test, { ...mac, brew, 'clang-format': tool('clang-format', '21.1.0') });
  const { status, stderr, calls } = run(
    inScripts('need_shellcheck; need_actionlint; shellcheck a; actionlint b; "$(need_llvm_tool clang-format)" c'),
  );
  assert.equal(status, 0, stderr);
  assert.match(calls, /^shellcheck\S+ a\nactionlint\S+ b\nbrew install --quiet llvm@19\nclang-format-19\.1\.7 c$/m);
});

it('tools that will do are used as they are', (test) => {
  assert.doesNotMatch(served(machine(test, { ...mac, ...builders, ...toolchain, brew })), INSTALLING);
});

it('an old Node and another Emscripten give way to those of the emsdk', (test) => {
  for (const unfit of [{ node: tool('node', '22.9.0') }, { emcc: tool('emcc', '4.0.9') }]) {
    const run = machine(test, { ...linux, ...builders, ...toolchain, ...unfit });
    assert.match(served(run), /^node-22\.16\.0 npm-cli$/m);
    assert.match(run(inScripts('emcc --version')).stdout, /3\.1\.58/);
  }
});

it('a CMake that is still too old after apt comes from the next route', (test) => {
  const apt = { 'apt-get': tool('apt-get', '2.4.0'), sudo: 'shift; exec "$@"' };
  const calls = served(machine(test, { ...linux, ...builders, ...toolchain, ...apt, cmake: tool('cmake', '3.22.1') }));
  assert.match(calls, /^apt-get.* cmake$.*^pip.*^cmake-4\.1\.0 --preset wasm$/ms);
});

it('an installer that fails leaves the next its turn', (test) => {
  const micromamba = `mkdir -p .tools/env/bin; printf '#!/bin/sh\\nexit 1' >.tools/env/bin/node; chmod +x .tools/env/bin/node; exit 1`;
  assert.match(served(machine(test, { ...mac, micromamba, brew: 'exit 1' })), /^emsdk.*^pip/ms);
});

it('what the emsdk needs is asked for before it is fetched', (test) => {
  for (const [missing, advice] of Object.entries({ python3: /Install Python 3,/, xz: /Install xz,/ })) {
    const programs = Object.fromEntries(Object.entries(linux).filter(([name]) => name !== missing));
    const outcome = machine(test, programs)('./dev serve');
    assert.match(refusal(outcome), advice);
    assert.equal(outcome.calls, '');
  }
});

it('Chromium is the one named, or else the one on PATH', (test) => {
  const run = machine(test, { ...linux, ...toolchain, 'google-chrome': '' });
  const print = inScripts('need_chromium; echo "$CHROMIUM"');
  assert.equal(run(`CHROMIUM=mine; ${print}`).stdout, 'mine\n');
  assert.match(run(print).stdout, /\/bin\/google-chrome\n$/);
});

it('the headless shell is installed where apt has it, even beside a whole browser', (test) => {
  const install = 'cp "$STOCK/ninja" "$(dirname "$0")/chromium-headless-shell"';
  const apt = { 'apt-get': tool('apt-get', '2.6.1', install), sudo: 'shift; exec "$@"' };
  const print = inScripts('need_chromium; echo "$CHROMIUM"');
  const chosen = (known) => machine(test, { ...linux, ...toolchain, ...apt, 'apt-cache': known, chromium: '' })(print);
  assert.match(chosen('true').stdout, /\/bin\/chromium-headless-shell\n$/);
  assert.match(chosen('false').stdout, /\/bin\/chromium\n$/);
});
