import type { Result } from '../../../shared/base/core/result';
import { saveSetting, setting } from '../../system/settings';
import type { Host } from '../host/host';

/** The choice is a setting of this machine, so that no game file from elsewhere can open it to the network. */
const SETTING = 'lan';
/** This is long enough for an event, and ends before the laptop is on some other network. */
const REMEMBERED_MS = 12 * 60 * 60 * 1000;

export function rememberNetwork(host: Host, on: boolean): void {
  saveSetting(SETTING, on ? { game: host.requireAnySession().path, until: Date.now() + REMEMBERED_MS } : undefined);
}

export function switchNetwork(host: Host, on: boolean): Promise<Result<void>> {
  rememberNetwork(host, on);
  return host.setLan(on);
}

/** Turns the network back on when the game for which Control turned it on is opened again, as after a crash. */
export function resumeNetwork(host: Host): void {
  let seen: Host['session'];
  host.onChange(() => {
    if (host.session === seen) return;
    seen = host.session;
    const choice = setting(SETTING);
    if (choice && choice.game === seen?.path && Date.now() < choice.until) void host.setLan(true);
  });
}
