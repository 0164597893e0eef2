/** Carries a world's stream to the sandbox, and its edits back. Whoever connects can change the rules, hence the care. */
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Host, Reload, World } from 'gaslab/host';
import { WebSocketServer } from 'ws';

export interface Attachment {
  readonly port: number;
  /** A browser tells truly which page is calling, so no other site can connect. */
  readonly origins: readonly string[];
  readonly onReload: (reload: Reload) => void;
}

/** Returns the port that it got. */
export async function offerAttachment(host: Host, world: World, { port, origins, onReload }: Attachment) {
  const verifyClient = ({ origin }: { origin: string }) => origins.includes(origin);
  const server = new WebSocketServer({ host: '127.0.0.1', port, verifyClient });
  server.on('connection', (socket) => {
    const stream = host.stream(world);
    const sending = setInterval(() => {
      const bytes = stream.take();
      if (bytes.length > 0) socket.send(bytes);
    }, 50);
    socket.on('message', (message: Buffer) => {
      try {
        const reload = stream.receive(message);
        if (reload) onReload(reload);
        reload?.project.dispose();
      } catch (error) {
        console.error(String(error));
        socket.close();
      }
    });
    socket.on('error', (error) => console.error(String(error)));
    socket.on('close', () => {
      clearInterval(sending);
      stream.dispose();
    });
  });
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}
