// `gaslab link`, on both builds, read back with Node's zlib. The browser tests open links that it made.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { commands, fixture, outputOf, repository } from './support.mjs';

const BASE = ['--base', 'https://example.org/lab/'];
const dictionary = readFileSync(join(repository, 'engine/cli/link_dictionary.txt'));

function opened(link) {
  const [, packed, view] = /^https:\/\/example\.org\/lab\/#p=2\.([\w-]+)(.*)\n$/.exec(link);
  return { bundle: inflateSync(Buffer.from(packed, 'base64url'), { dictionary }).toString(), view };
}

const entry = ({ name, text }) => `${Buffer.byteLength(text)} ${name}\n${text}`;

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`gaslab link, ${build}`, () => {
    test('packs a folder under its name', () => {
      const files = fixture('folder').sort((a, b) => a.name.localeCompare(b.name));
      const bundle = `folder\n${files.map(entry).join('')}`;
      assert.deepEqual(opened(outputOf(gaslab('link', 'folder/', ...BASE))), { bundle, view: '' });
    });

    test('opens into play as a unit that the scenario has', () => {
      assert.equal(opened(outputOf(gaslab('link', 'Zap.yaml', ...BASE, '--play', 'caster'))).view, '&play=caster');
      const { status, stderr } = gaslab('link', 'Zap.yaml', ...BASE, '--play', 'castor');
      assert.equal(status, 2);
      assert.match(stderr, /no unit called 'castor'. It has caster, ally/);
    });

    test('packs a file, with a view, in place of the address’s own fragment', () => {
      const view = ['--scenario', 'Zap', '--seed', '7', '--level', '2', '--set', 'dummy1.ARMOR=2.5'];
      assert.deepEqual(opened(outputOf(gaslab('link', 'Zap.yaml', '--base', `${BASE[1]}#draft=1`, ...view))), {
        bundle: `Zap\n${entry(fixture('Zap.yaml')[0])}`,
        view: '&scenario=Zap&seed=7&level=2&set=dummy1.ARMOR%3D2.5',
      });
    });

    test('warns of a link that a chat app may cut', () => {
      const path = join(repository, 'tests/cases/sequences.yaml');
      const result = gaslab('link', path, ...BASE);
      assert.ok(opened(outputOf(result)).bundle.endsWith(readFileSync(path, 'utf8')));
      assert.match(result.stderr, new RegExp(`warning: The link has ${result.stdout.length - 1} characters`));
    });

    for (const [status, reason, ...args] of [
      [1, /unknown-effect\.yaml:\d+:\d+: error/, 'unknown-effect.yaml', ...BASE],
      [2, /--base is required/, 'Zap.yaml'],
      [2, /--base takes the sandbox's address/, 'Zap.yaml', '--base', 'example.org'],
      [2, /no scenario.*Zip/, 'Zap.yaml', ...BASE, '--scenario', 'Zip'],
      [2, /whole number from 1 to 999/, 'Zap.yaml', ...BASE, '--level', '1.5'],
    ]) {
      test(`prints no link for ${args.join(' ')}`, () => {
        const result = gaslab('link', ...args);
        assert.deepEqual([result.status, result.stdout], [status, '']);
        assert.match(result.stderr, reason);
      });
    }
  });
}
