import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { Server as NetServer, type AddressInfo, type Socket } from 'node:net';
import { done, refuse, type Result } from '../../../shared/base/core/result';
import { isLoopback } from '../../system/addresses';
import { codeOf } from '../../system/errors';

/** The listening socket, which can move between loopback and the whole network without dropping Control's screens. */
export class Listener {
  port = 0;
  lan = false;
  answer: RequestListener = (_request, response) => response.writeHead(503).end();
  private server: Server | undefined;
  private readonly sockets = new Set<Socket>();

  constructor(private readonly keepAliveTimeout?: number) {}

  async listen(port: number, lan: boolean): Promise<Result<void>> {
    // Unlike HTTP's own close, this leaves idle connections open: a browser may be about to use one.
    if (this.server) NetServer.prototype.close.call(this.server);
    this.server = undefined;
    const { keepAliveTimeout } = this;
    const server = createServer({ keepAliveTimeout }, (request, response) => this.answer(request, response));
    server.on('connection', (socket) => {
      this.sockets.add(socket);
      socket.on('close', () => this.sockets.delete(socket));
    });
    try {
      await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
    } catch (error) {
      const code = codeOf(error);
      const why = code === 'EADDRINUSE' ? 'another program is using it' : `the system refuses it (${code})`;
      return refuse('port', `Port ${port} cannot be opened: ${why}.`);
    }
    this.server = server;
    this.port = (server.address() as AddressInfo).port;
    this.lan = lan;
    if (!lan) for (const socket of this.sockets) if (!isLoopback(socket.remoteAddress)) socket.destroy();
    return done;
  }

  close(): void {
    this.server?.close();
    for (const socket of this.sockets) socket.destroy();
  }
}
