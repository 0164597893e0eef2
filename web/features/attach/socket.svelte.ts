const RETRY_MS = 1_000;

/** A connection to a game on this machine, which is made again whenever the game is back. */
export class GameSocket {
  isOpen = $state(false);
  readonly #port: number;
  readonly #onmessage: (bytes: Blob) => void;
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(port: number, onmessage: (bytes: Blob) => void) {
    this.#port = port;
    this.#onmessage = onmessage;
    this.#connect();
  }

  send(bytes: Blob): void {
    if (this.isOpen) this.#socket?.send(bytes);
  }

  close(): void {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.isOpen = false;
  }

  #connect(): void {
    const socket = (this.#socket = new WebSocket(`ws://127.0.0.1:${this.#port}/`));
    socket.onopen = () => (this.isOpen = true);
    socket.onmessage = ({ data }: MessageEvent<Blob | string>) => this.#onmessage(new Blob([data]));
    socket.onclose = () => {
      this.isOpen = false;
      this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    };
  }
}
