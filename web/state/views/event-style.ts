/** An event's icon and colour: those of what it concerns, where that has any. */
import {
  ArrowRight,
  Ban,
  BrickWall,
  CircleDashed,
  CircleX,
  Clock,
  CornerUpLeft,
  Crosshair,
  Dot,
  Footprints,
  HeartPulse,
  Hourglass,
  ListOrdered,
  Radar,
  ScrollText,
  Send,
  Shield,
  Skull,
  Swords,
  X,
  Zap,
  type IconNode,
} from 'lucide';
import type { EventKind, LaneKind, TraceEvent } from '#engine';
import { damageColor } from './colors.js';
import { styleOf, type Style } from './style.js';
import type { Session } from '../session.svelte.js';

const FIXED: Partial<Record<EventKind, readonly [IconNode, string]>> = {
  CastFailed: [X, 'bad'],
  CastCancelled: [Ban, 'warn'],
  EffectRefused: [Ban, 'bad'],
  Error: [CircleX, 'bad'],
  Heal: [HeartPulse, 'good'],
  Revive: [HeartPulse, 'good'],
  Absorb: [Shield, 'muted'],
  Death: [Skull, 'bad'],
  Command: [ScrollText, 'accent'],
  Rotation: [ListOrdered, 'accent'],
  Action: [ArrowRight, 'muted'],
  Projectile: [Send, 'muted'],
  ProjectileHit: [Crosshair, 'muted'],
  Search: [Radar, 'muted'],
  Move: [Footprints, 'muted'],
  Area: [CircleDashed, 'muted'],
  Trigger: [Zap, 'accent'],
  Buffered: [Hourglass, 'accent'],
  Missed: [Ban, 'warn'],
  Redirect: [CornerUpLeft, 'accent'],
  Blocked: [BrickWall, 'warn'],
  Wall: [BrickWall, 'muted'],
  Clock: [Clock, 'accent'],
  Shield: [Shield, 'muted'],
};

const SUBJECTS: readonly (readonly [RegExp, Exclude<LaneKind, 'clock' | 'prediction'>])[] = [
  [/^(Cast|Recast|Cooldown|Charges|Ability)/, 'ability'],
  [/^Effect/, 'effect'],
  [/^Tag/, 'tag'],
  [/^Attribute/, 'attribute'],
  [/^Cue/, 'cue'],
];

export function eventStyle(session: Session, { kind, subject }: TraceEvent): Style {
  const fixed = FIXED[kind];
  if (fixed) return { icon: fixed[0], color: `var(--${fixed[1]})` };
  if (kind === 'Damage')
    return { icon: Swords, color: damageColor(subject, session.definition('damageType', subject)?.look) };
  const concerns = SUBJECTS.find(([test]) => test.test(kind))?.[1];
  if (!concerns) return { icon: Dot, color: 'var(--muted)' };
  return styleOf(concerns, session.definition(concerns, subject) ?? { name: subject });
}
