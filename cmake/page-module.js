// How the page loads the module: from its file, which a browser compiles as it arrives. The package has it inside.
import instantiate from './glue.js';

const locateFile = () => new URL('gaslab.wasm', import.meta.url).href;

export default (options) => instantiate({ locateFile, ...options });
