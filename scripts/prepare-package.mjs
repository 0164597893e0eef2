// npm runs this after installing in this folder, and before it takes this folder as another project's dependency, as
// from a git URL. Only the second needs the package built.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';

const repository = realpathSync(join(import.meta.dirname, '..'));
const { npm_command: command, npm_config_local_prefix: project = repository } = process.env;
if (realpathSync(project) === repository && command !== 'pack') process.exit();

if (process.platform === 'win32') {
  console.error('Building GasLab needs bash. Install it in WSL, or install a tarball that was packed elsewhere.');
  process.exit(1);
}

// These say where and what the other project installs, and would mislead the build's own calls of npm.
const isTheirs = (name) => /^(npm_config_(global|location|(local_)?prefix|omit)|NODE_ENV)$/i.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isTheirs(name)));
const { status } = spawnSync('bash', ['dev', 'build', 'npm'], { cwd: repository, env, stdio: ['ignore', 2, 2] });
process.exit(status ?? 1);
