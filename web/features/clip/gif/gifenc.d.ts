/** The library has no types of its own. This is as much of it as is used. */
declare module 'gifenc' {
  export type Color = readonly [red: number, green: number, blue: number];

  interface FrameOptions {
    palette?: readonly Color[] | undefined;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColors: number): Color[];
  export function nearestColorIndex(palette: readonly Color[], color: Color): number;
}
