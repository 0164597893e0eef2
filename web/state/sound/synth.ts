/** Plays patches, through a limiter and with few voices, so that a brawl is neither loud nor a blur. */
import { mix } from '../picture/blend.js';
import { PATCH_NAMES, PATCHES, type Layer, type PatchName } from './patches.js';

export interface Note {
  readonly patch: PatchName;
  /** From 0 to 1. */
  readonly size: number;
  /** From -1, on the left, to 1. */
  readonly pan: number;
  readonly semitones: number;
}

const MOST_VOICES = 8;
/** The first so many patches may take two voices more, so that small sounds never crowd out a death. */
const TELLING = 4;
/** Copies that come closer than this would be heard as one, but louder. */
const LEAST_GAP_SECONDS = 0.05;
const VOLUME = 0.5;
const STRIKE_SECONDS = 0.004;
const SILENCE = 0.001;

export class Synth {
  readonly #context: BaseAudioContext;
  readonly #limiter: DynamicsCompressorNode;
  readonly #noise: AudioBuffer;
  #voices: { patch: PatchName; start: number; end: number }[] = [];

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20, attack: 0.001 });
    this.#limiter.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.copyToChannel(
      Float32Array.from({ length: context.sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** Notes of one moment. The most telling get the voices that are free. */
  play(notes: readonly Note[], start = this.#context.currentTime): void {
    const rank = ({ patch }: Note) => PATCH_NAMES.indexOf(patch);
    this.#voices = this.#voices.filter(({ end }) => end > start);
    for (const note of notes.toSorted((a, b) => rank(a) - rank(b) || b.size - a.size)) {
      const isEcho = this.#voices.some((it) => it.patch === note.patch && start - it.start < LEAST_GAP_SECONDS);
      if (isEcho || this.#voices.length >= MOST_VOICES + (rank(note) < TELLING ? 2 : 0)) continue;
      const panner = new StereoPannerNode(this.#context, { pan: note.pan });
      panner.connect(this.#limiter);
      const ends = PATCHES[note.patch].map((layer) => this.#sound(layer, note, start, panner));
      this.#voices.push({ patch: note.patch, start, end: Math.max(...ends) });
    }
  }

  /** Says when it ends. */
  #sound(layer: Layer, { size, semitones }: Note, at: number, output: AudioNode): number {
    const start = at + (layer.delay ?? 0);
    const seconds = layer.seconds * mix(0.7, 1.3, size);
    const pitch = 2 ** ((semitones + mix(4, -4, size)) / 12);
    const { source, last, frequency } = this.#generator(layer.wave);
    frequency.setValueAtTime(layer.hertz[0] * pitch, start);
    frequency.exponentialRampToValueAtTime(layer.hertz[1] * pitch, start + seconds);
    const envelope = new GainNode(this.#context, { gain: 0 });
    const peak = start + Math.max(STRIKE_SECONDS, (layer.swell ?? 0) * seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(layer.gain * mix(0.3, 1.3, size), peak);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    last.connect(envelope).connect(output);
    source.start(start);
    source.stop(start + seconds);
    return start + seconds;
  }

  #generator(wave: Layer['wave']): { source: AudioScheduledSourceNode; last: AudioNode; frequency: AudioParam } {
    if (wave !== 'noise') {
      const source = new OscillatorNode(this.#context, { type: wave });
      return { source, last: source, frequency: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(this.#context, { type: 'bandpass', Q: 1.2 });
    return { source, last: source.connect(band), frequency: band.frequency };
  }
}
