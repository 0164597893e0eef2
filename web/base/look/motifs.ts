/** A fitting icon and hue for a name that was given none, so that `Burning` looks like fire with no effort. */
export interface Motif {
  readonly icon: string;
  readonly hue: number;
}

const MOTIFS: readonly (readonly [RegExp, string, number])[] = [
  [/^(max_)?(hp|health)$/, 'heart', 145],
  [/fire|burn|flame|ember|lava|ignit|meteor|火/, 'flame', 22],
  [/frost|\bice|freez|frozen|chill|cold|snow|冰/, 'snowflake', 192],
  [/poison|venom|toxi|blight|\brot\b|plague|毒/, 'biohazard', 88],
  [/bleed|blood|thirst|siphon|drain|血/, 'droplet', 350],
  [/heal|mend|regen|renew|cure|治/, 'heart-pulse', 150],
  [/shield|ward|armou?r|guard|barrier|block|盾/, 'shield', 205],
  [/stun|daze|knock|晕/, 'star', 48],
  [/slow|sticky|\btar\b/, 'snail', 268],
  [/root|thorn|vine/, 'sprout', 115],
  [/bolt|\bzap|spark|shock|lightning|\barc\b|thunder|雷/, 'zap', 52],
  [/storm|maelstrom|whirl|vortex|cyclone/, 'tornado', 196],
  [/harpoon|hook|grappl|anchor/, 'anchor', 200],
  [/wave|\btide|stream|torrent/, 'waves', 205],
  [/mana|water|wet|soak|水/, 'droplets', 215],
  [/haste|speed|dash|rush|blink|step|wind/, 'wind', 172],
  [/arrow|bow|shot|volley|箭/, 'bow-arrow', 36],
  [/potion|flask/, 'flask-conical', 290],
  [/death|dead|execut|curse|reap/, 'skull', 280],
  [/summon|hound|wolf/, 'paw-print', 30],
  [/banner|aura|rally|shout/, 'flag', 42],
  [/might|rage|power|fury|buff\b/, 'chevrons-up', 8],
  [/attack|strike|slash|melee|cut|\batk\b|swing|击/, 'sword', 28],
  [/^physical$/, 'sword', 28],
  [/^magical$/, 'sparkles', 280],
  [/dummy/, 'target', 0],
];

const ROLES: readonly (readonly [RegExp, string])[] = [
  [/^(mage|wizard|witch|warlock|shaman|necro|sorcer|caster)/i, 'wand-sparkles'],
  [/^(archer|ranger|hunter)/i, 'bow-arrow'],
  [/^(hero|knight|warrior|fighter|rogue|duelist)/i, 'sword'],
  [/^(cleric|priest|healer)/i, 'cross'],
  [/^(captain|warlord|king|queen|boss)/i, 'crown'],
  [/^(ogre|brute|orc|butcher)/i, 'axe'],
];

export function roleIconOf(unit: string): string {
  return ROLES.find(([test]) => test.test(unit))?.[1] ?? '';
}

/** Far enough apart to tell from one another, and from the reds that mean failure. */
const HUES = [28, 46, 84, 140, 168, 190, 212, 238, 266, 292, 322];

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** It depends on the name alone, so a thing keeps its colour through every edit. */
export function motifOf(name: string): Motif {
  const ownName = name.slice(name.lastIndexOf('.') + 1);
  const words = ownName.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const [, icon = '', hue = HUES[hashOf(ownName) % HUES.length] ?? 0] = MOTIFS.find(([test]) => test.test(words)) ?? [];
  return { icon, hue };
}
