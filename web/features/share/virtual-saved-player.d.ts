/** Made by plugin.ts. */
declare module 'virtual:saved-player' {
  export const script: string;
  /** The script's SHA-256, in base64. */
  export const scriptHash: string;
  /** Tells a browser that is too old. */
  export const check: string;
  export const checkHash: string;
  export const style: string;
}
