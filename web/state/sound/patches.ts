/** The sounds, as a synthesiser's settings. They are listed with the most telling first. */

/** One oscillator, or noise through a band, that slides from one pitch to another as it dies away. */
export interface Layer {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  readonly hertz: readonly [from: number, to: number];
  readonly seconds: number;
  readonly gain: number;
  /** The share of its time that it swells for. Without one, it is struck. */
  readonly swell?: number;
  readonly delay?: number;
}

const layer =
  (wave: Layer['wave']) =>
  (from: number, to: number, seconds: number, gain: number, more?: Pick<Layer, 'swell' | 'delay'>): Layer => ({
    wave,
    hertz: [from, to],
    seconds,
    gain,
    ...more,
  });

const sine = layer('sine');
const triangle = layer('triangle');
const buzz = layer('sawtooth');
const noise = layer('noise');

function chime(gap: number, seconds: number, gain: number, ...notes: number[]): Layer[] {
  return notes.map((hertz, index) => sine(hertz, hertz, seconds, gain, { delay: index * gap }));
}

export const PATCHES = {
  death: [triangle(260, 55, 0.6, 0.4), sine(130, 40, 0.7, 0.35), noise(900, 150, 0.45, 0.4)],
  blast: [sine(120, 35, 0.55, 0.7), noise(1100, 90, 0.6, 1), noise(3000, 900, 0.08, 0.3)],
  lightning: [noise(5200, 1800, 0.07, 0.45), noise(3600, 900, 0.16, 0.4, { delay: 0.04 }), buzz(150, 85, 0.18, 0.1)],
  critical: [sine(1760, 1700, 0.22, 0.14), sine(170, 50, 0.2, 0.5), noise(2400, 500, 0.12, 0.5)],
  physical: [sine(190, 65, 0.14, 0.5), noise(1300, 400, 0.07, 0.5)],
  magical: [triangle(720, 260, 0.16, 0.25), sine(1085, 480, 0.12, 0.12), noise(2600, 1200, 0.06, 0.2)],
  hit: [triangle(340, 150, 0.11, 0.38), noise(1900, 1000, 0.04, 0.25)],
  refusal: [triangle(165, 155, 0.09, 0.22), triangle(131, 123, 0.13, 0.22, { delay: 0.1 })],
  warning: [triangle(196, 294, 0.3, 0.1, { swell: 0.5 })],
  arrival: chime(0.07, 0.35, 0.13, 262, 392, 523),
  heal: chime(0.06, 0.3, 0.11, 523, 659, 784),
  shield: [sine(392, 587, 0.35, 0.14, { swell: 0.3 }), sine(588, 884, 0.35, 0.09, { swell: 0.3 })],
  absorb: [sine(1320, 1290, 0.18, 0.12), sine(1975, 1930, 0.1, 0.07)],
  blink: [sine(330, 1500, 0.13, 0.18, { swell: 0.4 }), noise(1200, 4200, 0.13, 0.2, { swell: 0.4 })],
  dash: [noise(350, 1700, 0.24, 0.5, { swell: 0.4 })],
  charge: [triangle(180, 520, 0.45, 0.11, { swell: 0.75 })],
  shot: [triangle(900, 340, 0.11, 0.15), noise(2400, 900, 0.09, 0.16)],
  beam: [buzz(220, 196, 0.25, 0.06, { swell: 0.15 }), sine(880, 784, 0.25, 0.1, { swell: 0.15 })],
  slash: [noise(3400, 800, 0.13, 0.4, { swell: 0.3 })],
  ring: [sine(294, 147, 0.4, 0.25, { swell: 0.1 }), sine(441, 220, 0.3, 0.1)],
  sparkle: chime(0.045, 0.16, 0.06, 1568, 2093, 1760, 2637),
  flames: [noise(280, 750, 0.45, 0.7, { swell: 0.3 }), noise(2600, 2000, 0.04, 0.15, { delay: 0.14 })],
  frost: [...chime(0.03, 0.25, 0.06, 2349, 3136), noise(6000, 4200, 0.25, 0.12)],
  smoke: [noise(700, 220, 0.35, 0.45, { swell: 0.15 })],
  miss: [noise(1500, 2600, 0.1, 0.2, { swell: 0.5 })],
  cast: [sine(392, 523, 0.1, 0.08, { swell: 0.25 })],
} satisfies Record<string, readonly Layer[]>;

export type PatchName = keyof typeof PATCHES;

export const PATCH_NAMES = Object.keys(PATCHES) as PatchName[];
