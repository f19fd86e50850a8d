import type { Result } from '../../../shared/base/core/result';
import { saveSetting, setting } from '../../system/settings';
import type { Host } from '../host/host';

/** Kept on this machine, so that no game file from elsewhere can open it to the network. */
interface Choice {
  readonly game: string;
  readonly until: number;
}

const SETTING = 'lan';
/** Long enough for an event, and over before the laptop is on some other network. */
const REMEMBERED_MS = 12 * 60 * 60 * 1000;
const STARTING_MS = 100;

export function switchNetwork(hall: Host, on: boolean): Promise<Result<void>> {
  saveSetting<Choice | null>(SETTING, on ? { game: hall.requireFile().path, until: Date.now() + REMEMBERED_MS } : null);
  return hall.setLan(on);
}

/** Turns the network back on when the game for which Control turned it on is opened again, as after a crash. */
export function resumeNetwork(hall: Host): void {
  let seen = hall.file;
  function look(): void {
    const { file } = hall;
    if (file === seen) return;
    // The first game is opened before the port is.
    if (hall.port === 0) return void setTimeout(look, STARTING_MS).unref();
    seen = file;
    const choice = setting<Choice>(SETTING);
    if (choice && choice.game === file?.path && Date.now() < choice.until) void hall.setLan(true);
  }
  hall.onChange(look);
}
