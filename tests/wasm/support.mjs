// What the tests share: the built products, and the small projects in projects/.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const repository = join(import.meta.dirname, '../..');
export const packageFolder = join(repository, 'build/npm');
export const manifest = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
const projects = join(import.meta.dirname, 'projects');

/** Resolves a name through the package's own "exports", as a user's import would. */
export const resolveExport = createRequire(join(packageFolder, 'package.json')).resolve;
export const api = await import(pathToFileURL(resolveExport('gaslab')).href);

function command(program) {
  return (...args) => {
    const result = spawnSync(program, args, { cwd: projects, encoding: 'utf8', maxBuffer: Infinity, timeout: 60_000 });
    assert.ifError(result.error);
    return result;
  };
}

/** Each runs in projects/, and returns `{status, stdout, stderr}`. */
export const commands = {
  native: command(join(repository, 'build/native/gaslab')),
  wasm: command(join(packageFolder, manifest.bin.gaslab)),
};

/** The output of a call that must succeed. */
export function outputOf({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  return stdout;
}

export const jsonOf = (result) => JSON.parse(outputOf(result));

/** A project's files, as `Workspace.load` takes them. */
export function readProject(path) {
  const read = (name, file) => ({ name, text: readFileSync(file, 'utf8') });
  if (statSync(path).isFile()) return [read(basename(path), path)];
  const names = readdirSync(path, { recursive: true }).filter((name) => /\.(ya?ml|lua|csv)$/.test(name));
  return names.map((name) => read(name, join(path, name)));
}

export const fixture = (name) => readProject(join(projects, name));

/** Runs a scenario to its end. */
export function finish(project, options) {
  const run = project.start(options);
  assert.equal(run.advance(), true);
  return run;
}

export function summaryOf(project, options) {
  const run = finish(project, options);
  const summary = run.summary();
  run.dispose();
  return summary;
}
