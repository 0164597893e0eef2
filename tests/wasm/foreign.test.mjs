// A project's folder that other tools use too, on both builds.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { commands, outputOf } from './support.mjs';

const root = mkdtempSync(join(tmpdir(), 'gaslab-foreign-'));
after(() => rmSync(root, { recursive: true }));

function folderWith(name, files) {
  const folder = join(root, name, 'skills');
  for (const [path, text] of Object.entries({ 'Zap.yaml': 'MainActions: [Damage: 11]\n', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const clean = folderWith('clean', {});
const guessed = folderWith('guessed', { 'values.yaml': 'replicas: 1\n' });
const shared = folderWith('shared', {
  'node_modules/a/Zap.yaml': 'MainActions: [Damage: 22]\n',
  'tools/node_modules/b/broken.lua': '(',
  'pnpm-lock.yaml': "lockfileVersion: '9.0'\n",
  'data/loot.yaml': 'services: {use: cache}\nuse: always\nchest: {Items: [sword], Radius: 2}\n',
  'docker-compose.yml': "version: '3'\nservices: {db: {environment: {PASSWORD: secret}}}\n",
});

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`other tools' files, ${build}`, () => {
    test('change no run, and stay out of a link', () => {
      for (const call of [
        ['run', '--json'],
        ['link', '--base', 'https://example.org/'],
      ]) {
        const result = gaslab(...call, shared);
        assert.equal(outputOf(result), outputOf(gaslab(...call, clean)));
        assert.equal(result.stderr, '');
      }
    });

    test('are named if that is a guess', () => {
      const result = gaslab('check', guessed);
      assert.match(outputOf(result), /0 errors, 1 warning/);
      assert.match(result.stderr, /values\.yaml:1:1: warning: values\.yaml is passed over/);
    });

    test('are refused by themselves', () => {
      const { status, stderr } = gaslab('run', join(shared, 'docker-compose.yml'));
      assert.equal(status, 1);
      assert.match(stderr, /error: docker-compose\.yml seems to belong to another tool/);
    });
  });
}
