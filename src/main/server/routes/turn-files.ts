import { promisify } from 'node:util';
import { zip, type AsyncZippable } from 'fflate';
import { Hono } from 'hono';
import { fileStem, teamFileNames } from '../../files/disk/output';
import { turnPage } from '../../files/pages/pages';
import type { Host } from '../host/host';
import { fileHeaders } from '../http/requests';

const zipped = promisify<AsyncZippable, Uint8Array<ArrayBuffer>>((files, done) => zip(files, done));

/** A turn file for each team of players, in one archive. */
export default (host: Host) =>
  new Hono().get('/', async (c) => {
    const session = host.requireSession();
    const { name, turn } = session.game();
    const turnFiles = session.stations.players().map((team) => session.stations.turnFile(team));
    const nameFor = teamFileNames(`turn-${turn}.html`);
    const files: AsyncZippable = {};
    for (const each of turnFiles) files[nameFor(each.view.team)] = Buffer.from(await turnPage(each));
    const headers = fileHeaders('application/zip', 'attachment', `${fileStem(name)}-turn-${turn}.zip`);
    return c.body(await zipped(files), 200, headers);
  });
