/** Video, by the browser's own encoder. */
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { Refusal } from '../../base/project/refusal.js';
import type { Encoder, Film } from './filming.js';
import { words } from './words.js';

export async function videoEncoder({ context: { canvas }, rate }: Film): Promise<Encoder> {
  const quality = new Quality('high');
  // H.264 comes first, as chat apps and phones all play it.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width: canvas.width,
    height: canvas.height,
    quality,
  });
  if (!codec) throw new Refusal(words.noEncoder);
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: rate });
  return {
    prepare: () => output.start(),
    add: (index) => source.add(index / rate, 1 / rate),
    async finish() {
      await output.finalize();
      return new Blob(output.target.buffer ? [output.target.buffer] : [], { type: format.mimeType });
    },
    close: () => void (output.state === 'started' && output.cancel()),
  };
}
