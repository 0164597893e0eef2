/** The HUD works nothing out: each number and sentence is the world's answer to a question. */
import type { AbilityView, EffectView, UnitId, World } from 'gaslab/host';
import { hotbarOf } from './rules.js';

export const KEYS = [
  { code: 'KeyF', label: 'Click' },
  { code: 'Space', label: 'Space' },
  { code: 'KeyQ', label: 'Q' },
  { code: 'KeyE', label: 'E' },
  { code: 'KeyR', label: 'R' },
];

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function note(text: string): void {
  const notes = element('notes');
  notes.append(Object.assign(document.createElement('li'), { textContent: text }));
  if (notes.children.length > 5) notes.firstElementChild?.remove();
}

/** The style sheet draws a share as a fill, and each of the texts in its place. */
interface Gauge {
  readonly text: string;
  readonly share: number;
  readonly color: string;
  readonly data?: Readonly<Record<string, string>>;
}

function showGauges(id: string, gauges: readonly Gauge[]): void {
  const list = element(id);
  while (list.children.length > gauges.length) list.lastElementChild?.remove();
  gauges.forEach(({ text, share, color, data }, index) => {
    const item = list.querySelectorAll('li')[index] ?? list.appendChild(document.createElement('li'));
    if (item.textContent !== text) item.textContent = text;
    item.style.setProperty('--share', String(share));
    item.style.setProperty('--color', color || 'silver');
    Object.assign(item.dataset, data);
  });
}

function slotOf(world: World, hero: UnitId, view: AbilityView, key: string): Gauge {
  const costs = view.costs.map(({ amount, name }) => `${amount} ${name.toLowerCase()}`);
  const facts = [...costs, `${view.fullCooldown} s`, ...(view.range === null ? [] : [`${view.range} m`])];
  return {
    text: view.name,
    share: view.cooldown > 0 ? view.cooldown / view.fullCooldown : 0,
    color: view.look.color,
    data: {
      key: view.charges === null ? key : `${key} · ${view.charges}/${view.maxCharges ?? 1}`,
      ready: String(view.ready),
      tip: `${world.describeAbility(hero, view.ability)}\n${facts.join(' · ')}`,
    },
  };
}

function badgeOf(world: World, hero: UnitId, view: EffectView): Gauge {
  return {
    text: view.shield === null ? view.name : `${view.name} ${Math.ceil(view.shield)}`,
    share: (view.remaining ?? 1) / (view.duration ?? 1),
    color: view.look.color,
    data: { tip: world.describeEffect(hero, view.instance) },
  };
}

function poolOf(world: World, hero: UnitId, name: string, color: string): Gauge {
  const now = world.current(hero, world.findAttribute(name));
  const most = world.current(hero, world.findAttribute(`MAX_${name}`));
  return { text: `${Math.ceil(now)} / ${most}`, share: now / most, color };
}

export function showHud(world: World, hero: UnitId): void {
  const { name, level, position } = world.unit(hero);
  element('hero').textContent = `${name} · level ${level} · at ${position.x.toFixed(1)}, ${position.y.toFixed(1)}`;
  const slots = hotbarOf(world, hero).map((view, slot) => slotOf(world, hero, view, KEYS[slot]?.label ?? ''));
  const badges = world.effects(hero).flatMap((view) => (view.hidden ? [] : badgeOf(world, hero, view)));
  const bars = world
    .casts(hero)
    .flatMap(({ name: text, timer }) => (timer ? { text, share: timer.elapsed / timer.total, color: 'peru' } : []));
  showGauges('pools', [poolOf(world, hero, 'HP', 'seagreen'), poolOf(world, hero, 'MANA', 'royalblue')]);
  showGauges('hotbar', slots);
  showGauges('effects', badges);
  showGauges('casts', bars);
}

export function showSync(world: World, serversHash: string, paused: boolean): void {
  const hash = world.hash().toString(16);
  element('sync').textContent = `Tick ${world.tick()} · ${hash} · ${hash === serversHash ? 'in step' : 'OUT OF STEP'}`;
  element('paused').hidden = !paused;
}
