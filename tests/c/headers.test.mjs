// The C headers keep up with the C++ API, and the library, the random calls and C# with the C headers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readHeaders } from '../../scripts/csharp/headers.mjs';

const root = join(import.meta.dirname, '../..');
const textOf = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(join(root, folder, path), 'utf8'))
    .join('');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const lacking = (wanted, had) => wanted.filter((each) => !had.includes(each));

const api = readHeaders();
const functions = api.functions.map(({ name }) => name);
const cpp = textOf('engine/include/gaslab', /^(?!c\/).*\.h$/);

test('each enum has the values of its C++ twin', () => {
  for (const { name, prefix, members } of api.enums) {
    if (name === 'Status' || name === 'NewsKinds') continue;
    const twin = name === 'ValueKind' ? 'FieldType' : name;
    const words = captures(new RegExp(String.raw`GASLAB_WORDS\(${twin},([^)]*)\)`).exec(cpp)[1], /"(\w+)"/g);
    assert.deepEqual(
      members.map((each) => [each.name.slice(prefix.length).replaceAll('_', ''), each.value]),
      [...words, ...(name === twin ? [] : ['List'])].map((word, index) => [word.toUpperCase(), index]),
    );
  }
});

test('each struct has the fields of its C++ twin', () => {
  const ELSEWHERE = ['UnitView.name', 'AbilityView.costs', 'Call.userData', 'Message.brief', 'SourceFile.text'];
  const missing = api.structs.flatMap(({ name, fields }) => {
    const twin = new RegExp(String.raw`^struct ${name} \{[^]*?GASLAB_FIELDS\(([^)]*)\)`, 'm').exec(cpp)?.[1] ?? '';
    return lacking(
      captures(twin, /(\w+)/g),
      fields.map((each) => each.name),
    ).map((field) => `${name}.${field}`);
  });
  assert.deepEqual(missing.sort(), ELSEWHERE.sort());
});

test("each of a world's methods has a function", () => {
  const methods = captures(textOf('engine/include/gaslab/host', /^world\.h$/), /^ {2}\w[\w:<>]* ([a-z]\w*)\(/gm);
  assert.deepEqual(lacking(methods, functions), ['session', 'snapshot']);
});

test('the library exports those functions, and nothing else', () => {
  const isMac = process.platform === 'darwin';
  const library = join(root, 'build/native/engine/c', isMac ? 'libgaslab.dylib' : 'libgaslab.so');
  const listed = execFileSync('nm', [...(isMac ? ['-gU'] : ['-D', '--defined-only']), library], { encoding: 'utf8' });
  assert.deepEqual(captures(listed, / _?(\S+)$/gm).sort(), functions.map((name) => `gaslab_${name}`).sort());
});

test('the random calls try each function that takes a context', () => {
  const tried = captures(textOf('tests/c', /^random_calls\.c$/), /\b(?:ON_\w+\(|(?:GET|CALL)\(\w+, )(\w+)/g);
  assert.deepEqual(lacking(functions, tried), ['createContext', 'destroyContext', 'error', 'nearest']);
});

test('C# calls each function', () => {
  const used = captures(textOf('csharp/Runtime', /(?<!Native\.g)\.cs$/), /\bgaslab_(\w+)/g);
  assert.deepEqual(lacking(functions, used), ['userData']);
});
