// A lint for what MSVC lacks: in the engine, the command, the examples, the headers that CMake writes, and its flags.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { after, it } from 'node:test';
import { faultsIn, PUBLIC_RULES, RULES } from './msvc-faults.mjs';

const repository = join(import.meta.dirname, '../..');
const build = mkdtempSync(join(tmpdir(), 'gaslab-msvc-'));
after(() => rmSync(build, { recursive: true }));
execFileSync('cmake', ['--preset', 'tidy', '-B', build, '-DGASLAB_BUILD_TESTS=OFF', '--no-warn-unused-cli'], {
  cwd: repository,
  env: { ...process.env, CMAKE_TOOLCHAIN_FILE: join(import.meta.dirname, 'PretendMsvc.cmake') },
});

function faultsUnder(folder, rules) {
  const paths = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(c|cpp|h|inc)$/.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name));
  assert.notDeepEqual(paths, [], `There is no source in ${folder}.`);
  return paths.flatMap((path) =>
    faultsIn(readFileSync(path, 'utf8'), rules).map((fault) => `${relative(repository, path)}:${fault}`),
  );
}

it('each rule finds its examples', () => {
  for (const rule of [...RULES, ...PUBLIC_RULES]) {
    for (const example of rule.examples) assert.equal(faultsIn(example, [rule]).length, 1, example.slice(0, 60));
  }
});

it('the lint reads only what MSVC would compile', () => {
  const linesOf = (...lines) => faultsIn(lines.join('\n'), RULES).map((fault) => parseInt(fault));
  assert.deepEqual(linesOf('// long', '/* long', 'long */ f("long", \'"\', 1\'000);', 'long long a;', 'long b;'), [5]);
  assert.deepEqual(linesOf('#ifdef GASLAB_GNU', 'long a;', '#else', 'long b;', '#endif', 'long c;'), [4, 6]);
  assert.deepEqual(linesOf('#ifdef _WIN32', 'long a;', '#elif OTHER', 'long b;', '#else', 'long c;', '#endif'), [2]);
  assert.deepEqual(linesOf('#if OTHER || defined(__GNUC__)', 'long a;', '#else', 'long b;', '#endif'), [2, 4]);
  assert.deepEqual(linesOf('#if OTHER && defined(__GNUC__)', '#ifdef _WIN32', 'long a;', '#endif', '#endif'), []);
});

it('the sources have nothing that MSVC lacks', () => {
  const folders = [join(repository, 'engine'), join(repository, 'examples'), join(build, 'engine')];
  assert.deepEqual(
    folders.flatMap((folder) => faultsUnder(folder, RULES)),
    [],
  );
});

it("the public headers need none of our settings of MSVC's", () => {
  assert.deepEqual(faultsUnder(join(repository, 'engine/include'), PUBLIC_RULES), []);
});

it("CMake gives MSVC the flags that it needs, and none of GCC's", () => {
  const commands = JSON.parse(readFileSync(join(build, 'compile_commands.json'), 'utf8'));
  const flagsFor = (file) => commands.find((each) => each.file.includes(file)).command.split(' ');
  for (const file of ['unity_gaslab_engine_core', 'unity_gaslab_cli', 'lapi.c']) {
    for (const flag of ['/utf-8', '/bigobj', '/permissive-', '/EHsc', '/fp:precise', '/Zc:preprocessor', '/TP'])
      assert.ok(flagsFor(file).includes(flag), `${file} lacks ${flag}`);
  }
  assert.ok(flagsFor('lapi.c').some((flag) => /^"?\/FI/.test(flag)));

  // CMake writes its own flags for MSVC with a dash, and we write ours with a slash.
  const isCMakes = /^-([DIc]|external:|std:|M[DT]d?$|Z[i7I]$|RTC1$|machine:)/;
  const lines = readFileSync(join(build, 'build.ninja'), 'utf8').match(/^ {2}(LINK_)?FLAGS = .*/gm);
  const foreign = lines.flatMap((line) => line.match(/(?<=[ "])-\S+/g) ?? []).filter((flag) => !isCMakes.test(flag));
  assert.deepEqual([...new Set(foreign)], []);
});
