// The module's link and its declarations need no TypeScript, and the declarations say what the module has.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { it } from 'node:test';
import ts from 'typescript';
import createModule from '../../build/wasm/package/gaslab.js';

const repository = join(import.meta.dirname, '../..');
const declarations = join(repository, 'build/wasm/gaslab.d.ts');

// A link that calls no tsc needs none. Taking it off PATH would prove less: conda-forge's Emscripten has a spare.
it('the link succeeds with TypeScript 6 on PATH, and never calls it', (test) => {
  assert.ok(Number.parseInt(ts.version) >= 6);
  const folder = mkdtempSync(join(tmpdir(), 'gaslab-link-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const tsc = join(repository, 'node_modules/.bin/tsc');
  writeFileSync(join(folder, 'tsc'), `#!/bin/sh\ntouch "$0.called"\nexec '${tsc}' "$@"\n`, { mode: 0o755 });

  const before = readFileSync(declarations, 'utf8');
  for (const name of ['gaslab.js', 'gaslab.d.ts']) rmSync(join(repository, 'build/wasm', name));
  const { status, stdout, stderr } = spawnSync('cmake', ['--build', '--preset', 'wasm', '--target', 'gaslab_module'], {
    cwd: repository,
    env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
  assert.ok(!existsSync(join(folder, 'tsc.called')), 'the link ran tsc');
  assert.equal(readFileSync(declarations, 'utf8'), before);
});

/** Each interface's methods, as `{name: number of parameters}`. */
function declaredMethods() {
  const source = ts.createSourceFile(declarations, readFileSync(declarations, 'utf8'), ts.ScriptTarget.Latest);
  const methodsOf = ({ members }) =>
    members.filter(ts.isMethodSignature).map((it) => [it.name.text, it.parameters.length]);
  const interfaces = source.statements.filter(ts.isInterfaceDeclaration);
  return Object.fromEntries(interfaces.map((each) => [each.name.text, Object.fromEntries(methodsOf(each))]));
}

it('the declarations have every class and function of the running module, and no other', async () => {
  const module = await createModule();
  const boundIn = (object) =>
    Object.fromEntries(
      Object.entries(object).flatMap(([name, it]) => (it?.argCount >= 0 ? [[name, it.argCount]] : [])),
    );
  const classes = Object.entries(module).filter(([, each]) => each?.prototype?.isAliasOf);
  assert.deepEqual(declaredMethods(), {
    MainModule: boundIn(module),
    ...Object.fromEntries(classes.map(([name, { prototype }]) => [name, { ...boundIn(prototype), delete: 0 }])),
  });
});

it('the declarations have the types of the C++, and no `any`', () => {
  const text = readFileSync(declarations, 'utf8');
  assert.doesNotMatch(text, /\bany\b/);
  assert.match(text, /prelude\(\): string;/);
  assert.match(text, /differencesFrom\(_0: BatchHandle\): unknown;/);
  assert.match(text, /WorkspaceHandle: \{ new \(\): WorkspaceHandle; \}/);
});
