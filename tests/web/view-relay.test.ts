import { expect, test } from 'vitest';
import { loadEngine } from '#engine';
import { ViewReceiver } from '../../web/engine/view-relay.js';
import { PlayHost } from '../../web/engine/worker/play-host.js';

const engine = await loadEngine();

function projectOf(damage: number) {
  const text = `
Abilities:
  Jab: {Cooldown: 0.2, MainActions: [Damage: ${damage}]}
Scenarios:
  Duel:
    Units:
      hero: {Team: Blue, Attributes: {MAX_HP: 9999}}
      ogre: {Team: Red, Position: [1, 0], Abilities: [Jab], Rotation: [Cast: Jab]}`;
  return engine.workspace().load([{ name: 'main.yaml', text }]);
}

test('the page gets the engine’s own views, before an edit and after it, though each flash is sent once', () => {
  const direct = projectOf(5).play({ unit: 'hero' });
  const host = new PlayHost(projectOf(5), { unit: 'hero' });
  const receiver = new ViewReceiver();
  for (const damage of [5, 7]) {
    direct.reload(projectOf(damage));
    host.reload(projectOf(damage));
    const [shown, sent] = [new Set<number>(), [] as number[]];
    for (let frame = 0; frame < 90; frame++) {
      direct.advance(frame % 3);
      const answer = host.step({ gestures: [], controls: {}, ticks: frame % 3 });
      const view = receiver.receive(answer);
      expect(view).toEqual(direct.view());
      for (const flash of view.frame.flashes) shown.add(flash.event);
      for (const flash of answer.flashes) if (typeof flash !== 'number') sent.push(flash.event);
    }
    expect(sent.length).toBeGreaterThan(10);
    expect(sent).toEqual([...shown]);
  }
});
