/** The gallery's cards in Chinese. They leave the numbers to the samples, so that tuning one does not date its card. */
import type { Sample } from 'virtual:samples';

/** A title and a description, by the sample's id. */
const chineseSamples: Readonly<Partial<Record<string, readonly [string, string]>>> = {
  'team-fight': ['团战', '三对三，每位英雄都有自己的技能循环。红方先拿下一血，蓝方需要一个奇迹。'],
  'eight-seconds': ['八秒', '巨魔本该撑过八秒，却倒得太早。打开平衡面板，让求解器找出合适的伤害。'],
  'fair-duel': ['公平对决', '盗贼对圣骑士，双方都要看运气。一场说明不了什么：打开平衡面板，看一千场里谁赢。'],
  fireball: ['连珠火球', '一轮追踪投射物。每一枚都会灼烧目标，并溅射附近的敌人。'],
  'lua-coins': ['金币风暴（Lua）', '用程序更好写的就交给 Lua：脚本计算式定价，RunScript 用金币逐枚结算。'],
  melee: ['近战攻击', '最简单的技能：前摇、命中、后摇。随等级和攻击力成长，随攻速加快。'],
  'slowing-potion': ['减速药水', '掷出药瓶，施加限时减益。高等级时还会腐蚀护甲。'],
  'arc-relay': ['电弧接力', '闪电链。依次跳向最近的未命中敌人，每跳一次伤害都会衰减。'],
  'barbed-venom': ['倒刺毒液', '每层独立计时的叠层中毒。每次攻击加一层，超过上限时替换最早的一层。'],
  'bone-hounds': ['白骨猎犬', '召唤。猎犬继承施放者的部分攻击力，超过数量上限时替换最早的。'],
  'bull-rush': ['蛮牛冲撞', '带击退的冲刺。伤害并推开沿途的每个敌人，会被定身打断。'],
  'cornered-beast': ['困兽之斗', '实时公式。损失的生命越多，攻速越高，直到上限。'],
  'creeping-blight': ['蔓延枯萎', '死亡时扩散的瘟疫。携带者死亡后，附近的敌人会重新染上。'],
  'debt-mark': ['债务印记', '延迟伤害。印记到期时，按施放者在此期间造成的伤害追加结算。'],
  'drawn-bow': ['满弓', '蓄力穿透箭。蓄得越久，伤害和射程越高；每穿透一个敌人都会减弱。'],
  'dread-shout': ['恐惧怒吼', '效果递减的眩晕。连续命中时一次比一次短，隔一段时间后重置。'],
  'ember-cloak': ['余烬披风', '开关技能。开启时持续消耗法力并灼烧周围，法力不足时自动关闭。'],
  'final-verdict': ['最终裁决', '斩杀。低生命的目标无视护盾直接死亡，其他目标受到普通伤害。'],
  'flicker-step': ['闪烁步', '带充能的闪现。向前瞬移，充能逐次恢复。'],
  'glass-ward': ['琉璃守护', '驱散友军减益并吸收伤害的护盾。破碎或到期时伤害附近的敌人。'],
  'grapple-line': ['钩索', '带拉拽的指向弹道。钩子把第一个命中的单位拖回来，并伤害敌人。'],
  'keen-edge': ['锋芒', '暴击。连续两次暴击后，下一个法术无需施法时间。'],
  'last-breath': ['最后一息', '免死。致命一击只会留下少量生命，并短暂获得高额减伤。'],
  'nick-and-gut': ['割伤与剔骨', '攒点与终结技。前者消耗能量积攒连击点，后者一次全部花掉。'],
  'null-charm': ['虚无护符', '法术格挡。取消下一个指向佩戴者的敌方法术，对方照样支付消耗。'],
  'reapers-tempo': ['收割节奏', '击杀刷新。目标若很快死亡，本技能冷却重置，其他技能冷却缩短。'],
  'red-thirst': ['嗜血', '吸血。按实际造成的伤害回复生命，溢出的治疗转为护盾。'],
  'shared-fate': ['命运相连', '伤害链接。被绑定的敌人之一受到伤害时，其余的也承受一部分。'],
  'siphon-beam': ['虹吸射线', '引导。持续吸取生命；眩晕、沉默、移动或距离过远都会打断。'],
  'skull-tap': ['敲头', '伪随机触发。每次未触发都会提高下一次的概率，很少连续触发或落空。'],
  'slow-rot': ['缓慢腐烂', '可继承剩余时间的持续伤害。重新施放不打乱节奏，并保留一部分剩余时间。'],
  'soak-and-spark': ['浸湿与火花', '元素反应。水留下潮湿；火对它增伤，冰使它冻结，两者都会消耗潮湿。'],
  'tar-field': ['焦油地带', '地面区域。其中的敌人持续受伤并被减速，只有最强的减速生效。'],
  'third-knock': ['第三击', '连续第三次命中同一目标时，按其最大生命追加真实伤害。'],
  'thorn-coat': ['荆棘外衣', '反伤。按减免前的伤害反弹；反弹的伤害不会再被反弹，也不能吸血。'],
  'triple-cut': ['三连斩', '多段连招。三次扇形斩击，最后一击附带击飞，连招结束后才开始冷却。'],
  'war-banner': ['战旗', '光环。附近的友军获得护甲和攻速，两面战旗不叠加。'],
};

const chineseMechanics: Readonly<Partial<Record<string, string>>> = {
  'Areas, auras and summons': '区域、光环与召唤',
  'Chains, links and marks': '连锁、链接与印记',
  'Channels and combos': '引导与连招',
  'Damage over time': '持续伤害',
  Defence: '防御',
  Finishers: '终结技',
  'Movement and control': '位移与控制',
  'Passives and procs': '被动与触发',
};

export function sampleInChinese(sample: Sample): Sample {
  const [title, description] = chineseSamples[sample.id] ?? [sample.title, sample.description];
  return { ...sample, title, description, mechanic: chineseMechanics[sample.mechanic] ?? sample.mechanic };
}
