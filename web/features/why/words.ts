/** The words of a recap, and of a modifier's row. */
import { inLanguage } from '../../base/text/language.js';

const english = {
  recap: 'Recap of this life',
  lived: 'Lived',
  watched: 'Watched for',
  damage: 'Damage taken',
  absorbed: 'Absorbed',
  healed: 'Healed',
  disabled: 'Disabled',
  sections: {
    harm: 'What took its health',
    help: 'What gave some back',
    held: 'What disabled it',
    waste: 'Casts wasted',
  },
  noBlow: 'not damage',
  noHealing: 'not healing',
  shielded: (amount: string) => `+${amount} absorbed`,
  wasted: { cancelled: 'cancelled', failed: 'failed', missed: 'missed' },
  command: 'A command',
  earlier: (amount: number) => `and ${amount} earlier`,
  showAll: (amount: number) => `Show all ${amount}`,
  channel: (channel: number) => `channel ${channel}`,
};

export const words = inLanguage(english, {
  recap: '本次生命回顾',
  lived: '存活',
  watched: '已记录',
  damage: '承受伤害',
  absorbed: '护盾吸收',
  healed: '获得治疗',
  disabled: '被控制',
  sections: { harm: '生命损失来源', help: '生命回复来源', held: '控制来源', waste: '浪费的施放' },
  noBlow: '非伤害',
  noHealing: '非治疗',
  shielded: (amount) => `另吸收 ${amount}`,
  wasted: { cancelled: '被取消', failed: '失败', missed: '未命中' },
  command: '命令',
  earlier: (amount) => `以及更早的 ${amount} 次`,
  showAll: (amount) => `显示全部 ${amount} 项`,
  channel: (channel) => `通道 ${channel}`,
});
