/** Which events the log lists, and so which moments stepping by event stops at. */
import type { EventFilter, EventKind } from '#engine';
import type { RunView } from '../../engine/run-view.js';

const CASTS = ['Cast', 'CastFailed', 'Buffered', 'Recast', 'CastCancelled'] as const;
const HEALTH = ['Damage', 'Absorb', 'Heal', 'Death', 'Revive'] as const;
const EFFECTS = [
  'EffectExecuted',
  'EffectAdded',
  'EffectRefused',
  'EffectStacks',
  'EffectOverflow',
  'EffectDeactivated',
  'EffectExpired',
  'EffectRemoved',
] as const;

export const GROUPS = {
  main: [...CASTS, ...HEALTH, ...EFFECTS, 'Missed', 'Redirect', 'Blocked', 'Clock', 'Error'],
  casts: [...CASTS, 'CastEnded', 'Rotation', 'Cooldown', 'Charges', 'AbilityGranted', 'AbilityRemoved'],
  effects: [...EFFECTS, 'EffectRefreshed', 'EffectActivated', 'EffectBeat'],
  health: HEALTH,
  failures: [
    'CastFailed',
    'CastCancelled',
    'EffectRefused',
    'EffectDeactivated',
    'ModifierSkipped',
    'Missed',
    'Blocked',
    'Error',
  ],
  values: ['Attribute', 'Tag', 'Clock', 'Shield'],
  space: [
    'Spawn',
    'Despawn',
    'Move',
    'Search',
    'Projectile',
    'ProjectileHit',
    'Missed',
    'Redirect',
    'Area',
    'AreaEnter',
    'AreaExit',
    'AreaEnd',
    'Wall',
    'WallEnd',
    'Blocked',
  ],
  cues: ['Cue', 'CueStart', 'CueEnd'],
  all: undefined,
} satisfies Record<string, readonly EventKind[] | undefined>;

export class LogFilter {
  /** A unit's name; empty for all. */
  unit = $state('');
  group = $state<keyof typeof GROUPS>('main');
  text = $state('');

  clear(group: keyof typeof GROUPS = 'main'): void {
    this.unit = this.text = '';
    this.group = group;
  }

  forRun(run: RunView): EventFilter {
    return { unit: run.unitNamed(this.unit), kinds: GROUPS[this.group], text: this.text.trim() || undefined };
  }
}
