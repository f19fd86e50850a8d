import { getRequestListener } from '@hono/node-server';
import { done, ok, type Result } from '../../shared/base/core/result';
import { saveSetting, setting } from '../system/settings';
import { createApp } from './app';
import { Host } from './host/host';
import { Listener } from './http/listener';

export interface ServerOptions {
  readonly game?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  readonly lan?: boolean;
}

export interface RunningServer {
  readonly host: Host;
  /** `http://127.0.0.1:4747` */
  readonly origin: string;
  /** The console's address, with Control's secret. */
  readonly url: string;
  close(): Promise<void>;
}

const FIRST_PORT = 4747;

/** Stations' printed codes hold the port, so the last one is used again whenever it is free. */
async function listenAsBefore(listener: Listener, lan: boolean): Promise<Result<void>> {
  const usual = setting<number>('port');
  let listening = await listener.listen(usual ?? FIRST_PORT, lan);
  // Counting up, a second console also finds the same port each time.
  for (let next = 1; !listening.ok && next <= 20; next++) {
    listening = await listener.listen((usual ?? FIRST_PORT) + next, lan);
  }
  if (listening.ok && usual === undefined) saveSetting('port', listener.port);
  return listening;
}

export async function startServer({ game, port, lan = false }: ServerOptions): Promise<Result<RunningServer>> {
  const listener = new Listener();
  const host = new Host(listener);
  const close = async () => {
    listener.close();
    await host.close();
  };
  listener.answer = getRequestListener(createApp(host).fetch);
  const listen = () => (port === undefined ? listenAsBefore(listener, lan) : listener.listen(port, lan));
  const opened = game === undefined ? done : host.openGame(game);
  const started = opened.ok ? await listen() : opened;
  if (!started.ok) {
    await close();
    return started;
  }
  const origin = `http://127.0.0.1:${host.port}`;
  // A fragment is never sent to a server, nor passed on as a referrer.
  return ok({ host, origin, url: `${origin}/#control=${host.control.secret}`, close });
}
