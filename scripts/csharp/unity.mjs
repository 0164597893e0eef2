// Lays the C# package out for Unity's package manager, which passes over whatever has no .meta file.
// Usage: unity.mjs RUNTIMES FOLDER. The first has NuGet's layout: linux-x64/native/libgaslab.so, and so on.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';

/** Unity's names for each of .NET's runtimes that it has too. */
const PLATFORMS = {
  'linux-x64': { player: 'Linux64', system: 'Linux', cpu: 'x86_64' },
  'win-x64': { player: 'Win64', system: 'Windows', cpu: 'x86_64' },
  'osx-x64': { player: 'OSXUniversal', system: 'OSX', cpu: 'x86_64' },
  'osx-arm64': { player: 'OSXUniversal', system: 'OSX', cpu: 'ARM64' },
};
const IMPORTERS = {
  '.cs': 'MonoImporter',
  '.asmdef': 'AssemblyDefinitionImporter',
  '.json': 'PackageManifestImporter',
};

const root = join(import.meta.dirname, '../..');
const [runtimes, folder] = process.argv.slice(2);
const json = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

const pluginImporter = ({ player, system, cpu }) => `PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: ${cpu}
        DefaultValueInitialized: true
        OS: ${system}
  - first:
      Standalone: ${player}
    second:
      enabled: 1
      settings:
        CPU: ${cpu}
`;

function importerOf(path) {
  const plain = (name) => `${name}:\n  externalObjects: {}\n`;
  if (statSync(join(folder, path)).isDirectory()) return `folderAsset: yes\n${plain('DefaultImporter')}`;
  if (path.startsWith('Plugins/')) return pluginImporter(PLATFORMS[dirname(path).slice('Plugins/'.length)]);
  return plain(IMPORTERS[extname(path)] ?? 'TextScriptImporter');
}

for (const part of ['Runtime', 'Samples~', 'README.md'])
  cpSync(join(root, 'csharp', part), join(folder, part), { recursive: true });
cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE.md'));
cpSync(join(runtimes, '../THIRD_PARTY_LICENSES.txt'), join(folder, 'Third Party Notices.md'));
cpSync(join(root, 'examples/game-loop/skills.yaml'), join(folder, 'Samples~/GameLoop/skills.yaml'));
for (const runtime of readdirSync(runtimes).filter((each) => each in PLATFORMS))
  cpSync(join(runtimes, runtime, 'native'), join(folder, 'Plugins', runtime), { recursive: true });
const manifest = { ...json('csharp/unity-package.json'), version: json('wasm/package.json').version };
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

for (const path of readdirSync(folder, { recursive: true })) {
  // Unity sees nothing there until a sample is imported, which copies what is in its folder.
  if (/^Samples~(\/[^/]+)?$/.test(path)) continue;
  // From the path, so that a game's references outlive an upgrade.
  const guid = createHash('md5').update(`${manifest.name}/${path}`).digest('hex');
  writeFileSync(join(folder, `${path}.meta`), `fileFormatVersion: 2\nguid: ${guid}\n${importerOf(path)}`);
}
