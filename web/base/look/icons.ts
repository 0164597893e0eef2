/** The icons that a project can name with `Icon:`, by their Lucide names. */
import * as lucide from 'lucide';

// prettier-ignore
export const GAME_ICONS: Readonly<Record<string, lucide.IconNode>> = {
  activity: lucide.Activity, anchor: lucide.Anchor, angry: lucide.Angry, axe: lucide.Axe, ban: lucide.Ban, biohazard: lucide.Biohazard,
  bird: lucide.Bird, bomb: lucide.Bomb, bone: lucide.Bone, 'book-open': lucide.BookOpen, 'bow-arrow': lucide.BowArrow,
  bug: lucide.Bug, cat: lucide.Cat, 'chevrons-down': lucide.ChevronsDown, 'chevrons-right': lucide.ChevronsRight,
  'chevrons-up': lucide.ChevronsUp, clock: lucide.Clock, cloud: lucide.Cloud, coins: lucide.Coins, cross: lucide.Cross,
  crosshair: lucide.Crosshair, crown: lucide.Crown, dices: lucide.Dices, dog: lucide.Dog, droplet: lucide.Droplet,
  droplets: lucide.Droplets, eye: lucide.Eye, 'eye-off': lucide.EyeOff, feather: lucide.Feather, flag: lucide.Flag, flame: lucide.Flame,
  'flask-conical': lucide.FlaskConical, footprints: lucide.Footprints, gavel: lucide.Gavel, gem: lucide.Gem,
  ghost: lucide.Ghost, hammer: lucide.Hammer, hand: lucide.Hand, heart: lucide.Heart, 'heart-pulse': lucide.HeartPulse,
  hourglass: lucide.Hourglass, leaf: lucide.Leaf, link: lucide.Link, lock: lucide.Lock, magnet: lucide.Magnet,
  megaphone: lucide.Megaphone, 'mic-off': lucide.MicOff, moon: lucide.Moon, mountain: lucide.Mountain, music: lucide.Music, orbit: lucide.Orbit,
  'paw-print': lucide.PawPrint, radio: lucide.Radio, repeat: lucide.Repeat, shield: lucide.Shield,
  'shield-plus': lucide.ShieldPlus, skull: lucide.Skull, snail: lucide.Snail, snowflake: lucide.Snowflake,
  sparkles: lucide.Sparkles, sprout: lucide.Sprout, star: lucide.Star, sun: lucide.Sun, sword: lucide.Sword,
  swords: lucide.Swords, tag: lucide.Tag, target: lucide.Target, tornado: lucide.Tornado, user: lucide.User,
  wand: lucide.Wand, 'wand-sparkles': lucide.WandSparkles, waves: lucide.Waves, wind: lucide.Wind, zap: lucide.Zap,
};
