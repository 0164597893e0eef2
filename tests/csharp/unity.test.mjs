// The package for Unity, as far as it can be checked without Unity.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const folder = join(import.meta.dirname, '../../build/csharp/unity');
const read = (path) => readFileSync(join(folder, path), 'utf8');
const paths = readdirSync(folder, { recursive: true });

test('all that Unity imports has a GUID of its own', () => {
  const assets = paths.filter((path) => !path.endsWith('.meta') && !/^Samples~(\/\w+)?$/.test(path));
  const guids = assets.map((path) => /^fileFormatVersion: 2\nguid: ([\da-f]{32})\n/.exec(read(`${path}.meta`))[1]);
  assert.equal(new Set(guids).size, paths.filter((path) => path.endsWith('.meta')).length);
});

test('the manifest has a version, and leads to its sample', () => {
  const { version, samples } = JSON.parse(read('package.json'));
  assert.match(version, /^\d+\.\d+\.\d+$/);
  assert.ok(existsSync(join(folder, samples[0].path, 'skills.yaml')));
  assert.equal(JSON.parse(read('Runtime/GasLab.Runtime.asmdef')).allowUnsafeCode, true);
});

test("this system's library is a plugin for its own editor and player", () => {
  const plugin = paths.find((path) => /libgaslab\.(so|dylib)\.meta$/.test(path));
  assert.match(read(plugin), process.platform === 'darwin' ? /OS: OSX[^]*OSXUniversal/ : /OS: Linux[^]*Linux64/);
});
