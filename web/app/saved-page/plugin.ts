/** A Vite plugin that builds the player once more, as one script and one style sheet: the module `virtual:saved-player`. */
import { build, type InlineConfig, type Plugin, type PluginOption } from 'vite';
import { CHECK, hashOf, OLDEST_BROWSERS } from '../build/browsers.js';

const MODULE = 'virtual:saved-player';
const here = import.meta.dirname;

/** The page hands the engine's bytes over, so the bundler must not see the address that they would be fetched from. */
const withoutEngineAddress: Plugin = {
  name: 'gaslab-without-engine-address',
  enforce: 'pre',
  transform: (code, id) => (id.endsWith('/gaslab.js') ? code.replaceAll('import.meta.url', '"file:///"') : undefined),
};

function playerConfig(plugins: PluginOption[]): InlineConfig {
  return {
    configFile: false,
    root: here,
    logLevel: 'error',
    plugins,
    resolve: {
      alias: { './start-worker.js': `${here}/start-worker.ts`, './start-painter.js': `${here}/start-painter.ts` },
    },
    worker: { format: 'iife', plugins: () => [withoutEngineAddress] },
    build: {
      write: false,
      target: OLDEST_BROWSERS,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: `${here}/main.ts`, output: { codeSplitting: false } },
    },
  };
}

async function buildPlayer(plugins: PluginOption[]) {
  const result = await build(playerConfig(plugins));
  const [chunk, sheet, ...others] = 'output' in result ? result.output : [];
  if (!chunk || sheet?.type !== 'asset' || others.length > 0)
    throw new Error('The player must be one script and one sheet.');
  // These would end the element that holds the script. In JavaScript they can only be in a string or a pattern.
  const script = chunk.code.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return { script, scriptHash: hashOf(script), check: CHECK, checkHash: hashOf(CHECK), style: String(sheet.source) };
}

/** `plugins` makes those that the page's own sources need. */
export function savedPlayer(plugins: () => PluginOption[]): Plugin {
  return {
    name: 'gaslab-saved-player',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const parts = Object.entries(await buildPlayer(plugins()));
      return parts.map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`).join('\n');
    },
  };
}
