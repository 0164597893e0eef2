import { engineFrom } from '#engine/wrap-engine';
import createModule from '../../../wasm/build/page/gaslab.js';
import { Host } from './host.js';
import { serve } from './serve.js';

serve((options) => new Host(engineFrom(createModule, options)));
