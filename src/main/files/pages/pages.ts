import { readFile } from 'node:fs/promises';
import { Deflate } from 'fflate';
import { lazily } from '../../../shared/base/core/lists';
import type { Story } from '../../../shared/team/replay/story';
import { htmlText } from '../../../shared/team/sheet/escape';
import { sheetsOf } from '../../../shared/team/sheet/sheets-of';
import { sheetHtml } from '../../../shared/team/sheet/write-html';
import { NO_PLAN, planText, type TurnFile } from '../../../shared/team/station/turn-file';
import type { GameSession } from '../../session/game-session';
import { blocksOf, jsonList, type NamedOutput, type Output } from '../../system/output';
import { throwRefusal } from '../../system/refusal-error';
import { builtPath } from '../../system/resources';
import { fileStem, teamFileNames } from '../disk/names';
import { zipOf } from '../disk/zip';

/** A page's data is base64, so no name in it can be taken for markup. */
async function* packed(json: Output): AsyncGenerator<string> {
  let waiting = Buffer.alloc(0);
  // zlib's bytes differ between machines, so fflate does the packing.
  const deflate = new Deflate({ level: 6 }, (bytes) => (waiting = Buffer.concat([waiting, bytes])));
  for await (const block of blocksOf(json)) {
    deflate.push(block);
    // Base64 can be joined only after whole threes of bytes.
    const whole = waiting.length - (waiting.length % 3);
    yield waiting.toString('base64', 0, whole);
    waiting = waiting.subarray(whole);
  }
  deflate.push(new Uint8Array(), true);
  yield waiting.toString('base64');
}

/** A screen that is built as one file, with each of its empty elements filled, in the order in which they stand. */
async function pageWith(screen: string, slots: Record<string, Output>): Promise<Output> {
  const page = await readFile(builtPath(screen, 'index.html'), 'utf8').catch(() => '');
  const filled = Object.entries(slots).map(([id, content]) => {
    const opening = ` id="${id}">`;
    const at = page.lastIndexOf(`${opening}</`);
    if (at < 0) throwRefusal('not-built', `The ${screen} page has not been built. Run npm run build.`);
    return { at: at + opening.length, content };
  });
  return (async function* () {
    let from = 0;
    for (const { at, content } of filled) {
      yield page.slice(from, at);
      yield* content;
      from = at;
    }
    yield page.slice(from);
  })();
}

export const replayPage = (stories: Iterable<Story>): Promise<Output> =>
  pageWith('replay', { stories: packed(jsonList(stories)) });

/** An iPhone shows a file only as a preview, which runs no script. So the page starts as the team's plain sheets. */
export function turnPage(turnFile: TurnFile): Promise<Output> {
  const { view, corrected } = turnFile;
  const coasting = planText(view, NO_PLAN);
  return pageWith('turn', {
    sheets: lazily(view.sheets, (ship) =>
      sheetsOf(view, { ship, corrected }).map((sheet) => `<article>${sheetHtml(sheet)}</article>`),
    ),
    orders: (coasting.ok ? coasting.value.text.split('\n') : []).map((line) => `${htmlText(line)}\n`),
    turn: packed([JSON.stringify(turnFile)]),
  });
}

/** A turn file for each team of players, in one archive. */
export function turnFileArchive(session: GameSession): NamedOutput {
  const [game, teams] = [session.game(), session.stations.players()];
  const nameFor = teamFileNames(`turn-${game.turn}.html`);
  async function* files() {
    for (const team of teams) yield [nameFor(team), await turnPage(session.stations.turnFile(team, game))] as const;
  }
  return { name: `${fileStem(game.name)}-turn-${game.turn}.zip`, content: zipOf(files()) };
}
