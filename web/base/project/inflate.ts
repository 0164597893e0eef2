import { Inflate } from 'fflate';
import type { Allowance } from './allowance.js';
import { Refusal } from './refusal.js';

/** Deflate shrinks by 1,032 times at most, so no step overshoots the allowance by more than about 4 MiB. */
const STEP_BYTES = 4096;
const FFLATE_UNEXPECTED_END = 0;

/** Inflates a raw deflate stream, or says what is wrong with it. */
export function inflate(packed: Uint8Array, allowance: Allowance, dictionary?: Uint8Array): Uint8Array | 'cut' | 'bad' {
  if (packed.length === 0) return 'cut';
  const chunks: Uint8Array[] = [];
  const stream = new Inflate({ dictionary }, (chunk) => {
    allowance.takeBytes(chunk.length);
    chunks.push(chunk);
  });
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return error instanceof Error && 'code' in error && error.code === FFLATE_UNEXPECTED_END ? 'cut' : 'bad';
  }
  return joinBytes(chunks);
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}
