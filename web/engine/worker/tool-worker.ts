import { loadEngine } from '#engine';
import { serve } from './serve.js';
import { ToolHost } from './tool-host.js';

serve((options) => new ToolHost(loadEngine(options)));
