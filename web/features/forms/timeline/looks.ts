import { AudioLines, Crosshair, Radio, Repeat, Shield, Zap, type IconNode } from 'lucide';
import { colorOf } from '../../../state/views/colors.js';
import type { Style } from '../../../state/views/style.js';

const LOOKS: Record<string, readonly [IconNode, string] | undefined> = {
  InstantCue: [Radio, 'palevioletred'],
  ReleaseEffect: [Crosshair, 'tomato'],
  InstantTask: [Zap, 'mediumseagreen'],
  DurationalCue: [AudioLines, 'mediumpurple'],
  Buff: [Shield, 'dodgerblue'],
  OngoingTask: [Repeat, 'cadetblue'],
};

export function trackLook(kind: string): Style {
  const [icon = Zap, color = 'gray'] = LOOKS[kind] ?? [];
  return { icon, color: colorOf('', { color, icon: '' }) };
}
