// Half an hour of live play, five heroes against five, through the WebAssembly API as the page does it.
import { api, readProject, repository } from '../wasm/support.mjs';
import { millisecondsFor, printRatio, printRow } from './targets.mjs';

const MOST_MEBIBYTES = 32;
const MINUTES = 30;
const TICKS_A_MINUTE = 3600;
/** The page looks at every tick, but a view keeps nothing, and takes most of the time. */
const TICKS_A_VIEW = 5;
const HEROES = ['Kestrel', 'Gatekeeper', 'Priest', 'Nightjar', 'Sexton'];

const units = ['Blue', 'Red'].flatMap((team, side) =>
  HEROES.map((hero, row) => [`${team}${hero}`, { Preset: hero, Team: team, Position: [16 * side, 3 * row] }]),
);
// The fallen come back, so that it is a fight throughout.
const script = units.map(([Unit]) => ({ Every: 5, Unit, Actions: [{ Revive: { Target: '$SELF' } }] }));
const scenario = { Scenarios: { Brawl: { Units: Object.fromEntries(units), Script: script } } };
const files = [...readProject(`${repository}/samples/heroes`), { name: 'brawl.yaml', text: JSON.stringify(scenario) }];

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  memory = Object.values((made.instance ?? made).exports).find((it) => it instanceof WebAssembly.Memory);
  return made;
};
const project = (await api.loadEngine()).workspace().load(files);
const play = project.play({ scenario: 'Brawl' });

/** Three times a second it turns, lets go of a key and presses the next. Gives how many blows it saw. */
function playMinute() {
  let blows = 0;
  let ability;
  for (let tick = 0; tick < TICKS_A_MINUTE; tick += TICKS_A_VIEW) {
    const { frame, hotbar, player } = play.view();
    blows += frame.flashes.filter((flash) => flash.kind === 'damage' && flash.tick > frame.tick - TICKS_A_VIEW).length;
    if (tick % 20 === 0) {
      const [hero, turn] = [frame.units.find(({ unit }) => unit === player), tick / 20];
      const heading = { x: 8 - hero.x + 9 * Math.cos(turn), y: 6 - hero.y + 9 * Math.sin(turn) };
      play.make('release', ability);
      ability = hotbar[turn % hotbar.length].name;
      play.hold({ heading, pointer: frame.units[5 + (turn % 5)], aiming: ability });
      play.make('press', ability);
    }
    play.advance(TICKS_A_VIEW);
  }
  return blows;
}

const mebibytes = () => Math.round(memory.buffer.byteLength / 2 ** 20);
for (let minute = 1; minute <= MINUTES; minute++) {
  const blows = playMinute();
  if (blows < 100) throw new Error(`Minute ${minute} had only ${blows} blows.`);
  if (minute !== 1 && minute % 10 !== 0) continue;
  printRow(`Engine memory in minute ${minute} of play, MiB`, mebibytes(), MOST_MEBIBYTES, `${blows} blows`);
}

const played = play.played();
const replayMs = millisecondsFor(() => play.reload(project));
if (play.played().hash !== played.hash) throw new Error('The fight came out otherwise when it was played again.');
printRatio('Playing it again for an edit / its length', replayMs, MINUTES * 60_000, 1 / 200);
console.log(`Its scenario has ${played.text.split('\n').length} lines. After the edit, memory is ${mebibytes()} MiB.`);
