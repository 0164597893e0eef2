/** Whole definitions to start from. Each loads as it is; Tab moves through its `#{fields}`. */
import type { NameKind } from '#engine';

export interface Snippet {
  readonly id: 'effect' | 'periodic' | 'ability' | 'projectile' | 'passive' | 'scenario';
  readonly kind: NameKind;
  readonly section: string;
  readonly lines: readonly string[];
}

const EFFECT = { kind: 'effect', section: 'Effects' } as const;
const ABILITY = { kind: 'ability', section: 'Abilities' } as const;

// A field that is only digits would be taken for its place in the order, so each is given one.
export const SNIPPETS: readonly Snippet[] = [
  {
    ...EFFECT,
    id: 'effect',
    lines: ['#{1:Empowered}:', '\tDuration: #{2:5}', '\tBonusAttributes: {#{3:ATK}: #{4:20%}}'],
  },
  {
    ...EFFECT,
    id: 'periodic',
    lines: [
      '#{1:Poison}:',
      '\tDuration: #{2:4}',
      '\tPeriod: #{3:1}',
      '\tStacking: {LimitCount: #{4:3}}',
      '\tOnPeriod:',
      '\t\t- Damage: #{5:10} * $STACKS',
    ],
  },
  {
    ...ABILITY,
    id: 'ability',
    lines: [
      '#{1:Strike}:',
      '\tCost: {MANA: #{2:20}}',
      '\tCooldown: #{3:3}',
      '\tMainActions:',
      '\t\t- WaitCastPoint',
      '\t\t- Damage: {Amount: #{4:[80, 120, 160]}, Type: #{5:PHYSICAL}}',
    ],
  },
  {
    ...ABILITY,
    id: 'projectile',
    lines: [
      '#{1:Bolt}:',
      '\tCooldown: #{2:2}',
      '\tMainActions:',
      '\t\t- WaitCastPoint',
      '\t\t- CreateProjectile: #{3:Missile}',
      '\tProjectiles:',
      '\t\t#{3:Missile}:',
      '\t\t\tMoveSpeed: #{4:12}',
      '\t\t\tOnProjectileHit:',
      '\t\t\t\t- Damage: {Amount: #{5:120% * $MATK}, Type: MAGICAL}',
    ],
  },
  {
    ...ABILITY,
    id: 'passive',
    lines: [
      '#{1:Leech}:',
      '\tPassive: true',
      '\tTriggers:',
      '\t\t- Event: #{2:Event.Damage.Dealt}',
      '\t\t\tActions:',
      '\t\t\t\t- Heal: {Target: $SELF, Amount: #{3:20% * $AMOUNT}}',
    ],
  },
  {
    kind: 'scenario',
    section: 'Scenarios',
    id: 'scenario',
    lines: [
      '#{1:Duel}:',
      '\tUnits:',
      '\t\t#{2:hero}: {Abilities: [#{ability}]}',
      '\t\t#{4:dummy}: {}',
      '\tScript:',
      '\t\t- {At: 0, Cast: #{ability}}',
      '\tExpect:',
      '\t\t- That: $#{4:dummy}.alive',
    ],
  },
];

/** `ability` is one that the project has. Without one, a scenario has no script. */
export function templateOf({ section, lines }: Snippet, withSection: boolean, ability = ''): string {
  const kept = lines.filter((line) => ability !== '' || !/Script:|Cast:/.test(line));
  const indented = withSection ? [`${section}:`, ...kept.map((line) => `\t${line}`)] : kept;
  // The last stop is on a line of its own, where one more Tab indents nothing that matters.
  return [...indented, '#{0}'].join('\n').replaceAll('#{ability}', () => `#{3:${ability.replace(/[{}]/g, '')}}`);
}
