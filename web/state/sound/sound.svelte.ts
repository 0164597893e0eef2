/** Whether the page makes sound. Until it is asked to, it has no AudioContext, and has not loaded the synthesiser. */
import type { ArenaFrame } from '#engine';
import { recall, remember } from '../../base/storage/settings.js';
import type { Camera } from '../picture/camera.js';
import type { Speaker } from './speaker.js';

const KEY = 'sound';

let isOn = $state(recall(KEY) === 'on');
let context: AudioContext | undefined;
let speaker: Speaker | undefined;

/** A browser lets sound start only from a click or a key, so nothing is awaited before it does. */
async function start(): Promise<void> {
  const started = (context ??= new AudioContext({ latencyHint: 'interactive' }));
  void started.resume();
  const { Speaker } = await import('./speaker.js');
  speaker ??= new Speaker(started);
}

/** A setting that was remembered waits for the first of those. Escape and shortcuts do not count as one. */
function startOnGesture(event: Event): void {
  if (event instanceof KeyboardEvent && (event.key.length > 1 || event.ctrlKey || event.metaKey)) return;
  if (isOn && context?.state !== 'running') void start();
}

for (const type of ['pointerup', 'keydown']) addEventListener(type, startOnGesture, true);

export function isSoundOn(): boolean {
  return isOn;
}

export function toggleSound(): void {
  isOn = !isOn;
  remember(KEY, isOn ? 'on' : null);
  hush();
  if (isOn) void start().then(() => speaker?.greet());
  else void context?.suspend();
}

/** For each frame that is shown in real time. What is new in it sounds, from where the camera has it. */
export function hear(frame: ArenaFrame, camera?: Camera): void {
  if (isOn && context?.state === 'running') speaker?.hear(frame, camera);
}

/** For when the next frame will not follow from the last. */
export function hush(): void {
  speaker?.forget();
}
