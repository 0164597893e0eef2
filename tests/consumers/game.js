// A user's code for the bundlers, which uses both of the package's entries.
import { loadEngine } from 'gaslab';
import { loadHost } from 'gaslab/host';

const FILES = [{ name: 'Zap.yaml', text: 'MainActions: [Damage: 50% * $ATK]' }];

async function play() {
  const run = (await loadEngine()).workspace().load(FILES).start();
  run.advance();
  const [hit] = run.events([...run.findEvents({ kinds: ['Damage'] }).ids]);

  const host = await loadHost();
  const world = host.world(host.workspace().load(FILES));
  world.step(3);
  return `${hit.message.text}; tick ${world.tick()}`;
}

// Not a top-level await, which esbuild's default formats lack.
play()
  .catch(String)
  .then((outcome) => console.log(`Outcome: ${outcome}`));
