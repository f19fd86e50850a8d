import { getRequestListener } from '@hono/node-server';
import { version } from '../../../package.json';
import type { Result } from '../../shared/base/core/result';
import type { AutoChange } from '../../shared/control/room/change-schema';
import { noteServed, usualPort } from '../system/addresses';
import { log } from '../system/log';
import { orRefuse } from '../system/refusal-error';
import { saveSetting, setting, SETTING_KEYS, settingWarnings } from '../system/settings';
import { createApp, createPublicApp } from './app';
import { Host } from './host/host';
import { passTimeOnPoll } from './host/timekeeper';
import { chooseChat, postBulletins } from './host/webhook';
import { Listener } from './http/listener';
import { rememberNetwork, resumeNetwork } from './stations/network';

export interface ServerOptions {
  readonly game?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  readonly lan?: boolean;
  /** This and those after it need a `game`. */
  readonly auto?: Omit<AutoChange, 'to'>;
  readonly publicPort?: number;
  readonly publicUrl?: string;
  /** A chat's webhook, which is remembered for the game until it is given as `false`. */
  readonly notify?: string | false;
}

export interface RunningServer {
  readonly host: Host;
  /** `http://127.0.0.1:4747` */
  readonly origin: string;
  /** The console's address, with Control's secret. */
  readonly url: string;
  close(): Promise<void>;
}

/** Caddy reuses an idle connection for two minutes. If this end closed one sooner, a request could be lost on it. */
const PROXY_KEEP_ALIVE_MS = 130_000;

/** Stations' printed codes hold the port, so the last one is used again whenever it is free. */
async function listenAsBefore(listener: Listener, lan: boolean): Promise<Result<void>> {
  let listening = await listener.listen(usualPort(), lan);
  // Counting up, a second console also finds the same port each time.
  for (let next = 1; !listening.ok && next <= 20; next++) listening = await listener.listen(usualPort() + next, lan);
  if (listening.ok && setting('port') === undefined) saveSetting('port', listener.port);
  return listening;
}

/** The game is changed only once both ports are open, so that a refused start leaves it as it was. */
function arrange(host: Host, { auto, lan, publicUrl, notify }: ServerOptions): void {
  if (notify !== undefined) chooseChat(host.requireAnySession(), notify);
  if (auto) host.requireAnySession().changeAuto({ to: 'on', ...auto });
  if (auto && lan) {
    // Its clock runs on after a restart, so its stations must be able to come back.
    rememberNetwork(host, true);
    host.requireAnySession().stations.issueCodes('slips');
  }
  if (!host.publicPort) return;
  const { stations } = host.requireAnySession();
  stations.changeSetup({ publicPort: host.publicPort, ...(publicUrl && { publicUrl }) });
  stations.issueCodes('links');
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { game, port, lan = false, publicPort } = options;
  const [listener, publicListener] = [new Listener(), new Listener(PROXY_KEEP_ALIVE_MS)];
  // The host replaces some settings as it starts. The second backup folder is warned of at each backup.
  const damagedSettings = settingWarnings(SETTING_KEYS.filter((key) => key !== 'backup-folder'));
  const host = new Host(listener, publicListener);
  const close = async () => {
    listener.close();
    publicListener.close();
    await host.close();
  };
  listener.answer = getRequestListener(createApp(host).fetch);
  try {
    if (game !== undefined) host.openGame(game);
    // The public port goes first, since a proxy knows its number and the console's can be any.
    if (publicPort !== undefined) {
      publicListener.answer = getRequestListener(createPublicApp(host).fetch);
      orRefuse(await publicListener.listen(publicPort, false));
    }
    orRefuse(await (port === undefined ? listenAsBefore(listener, lan) : listener.listen(port, lan)));
    arrange(host, options);
  } catch (error) {
    await close();
    throw error;
  }
  log(`Version ${version} started on ${process.platform} ${process.arch}, Node ${process.versions.node}`);
  if (host.session) noteServed(host.session.path, host.port);
  host.warn('settings', damagedSettings);
  resumeNetwork(host);
  postBulletins(host);
  passTimeOnPoll(host);
  host.changed();
  const origin = `http://127.0.0.1:${host.port}`;
  // A fragment is never sent to a server, nor passed on as a referrer.
  return { host, origin, url: `${origin}/#control=${host.control.secret}`, close };
}
