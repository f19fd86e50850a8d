import { closeSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { megabytes } from '../../../shared/base/text/limits';
import { teamFileNames } from '../../files/disk/names';
import { codeOf, ifPossible, messageOf } from '../../system/errors';
import { namesGame } from '../../system/game-name';
import { blocksOf, type Output } from '../../system/output';
import { throwRefusal } from '../../system/refusal-error';
import { print, showProgress } from './terminal';

const CAUSES = new Map([
  ['ENOENT', 'its folder does not exist'],
  ['ENOTDIR', 'part of its path is a file'],
  ['EEXIST', 'a file has that name'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission was denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
]);

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throwRefusal('unwritable', `It cannot be written: ${CAUSES.get(codeOf(error)) ?? messageOf(error)}.`, path);
  }
}

/** A path that does not exist names a folder if it ends in a slash or has no extension. */
export const namesFolder = (path: string): boolean =>
  ifPossible(() => statSync(path).isDirectory()) ?? (/[\\/]$/.test(path) || extname(path) === '');

/** Writes a file, and gives its path. */
export async function save(path: string, content: Output): Promise<string> {
  if (namesGame(path)) throwRefusal('unwritable', 'That is the name of a game file. Choose another.', path);
  const blocks = blocksOf(content);
  // Content that is refused at its start must not cost the file that is there.
  let block = await blocks.next();
  const file = writing(path, () => openSync(path, 'w'));
  let [size, shown] = [0, megabytes(0)];
  try {
    for (; !block.done; block = await blocks.next()) {
      const { value } = block;
      writing(path, () => writeFileSync(file, value));
      size += value.length;
      if (megabytes(size) !== shown) showProgress(`${(shown = megabytes(size))} written. Ctrl+C cancels.`);
    }
    return path;
  } finally {
    closeSync(file);
    if (shown !== megabytes(0)) showProgress('');
  }
}

/** Writes a file for each team, such as `Blue-turn-2.pdf`, and prints each path as it goes. */
export async function saveEach<Item extends { readonly team: string }>(
  folder: string,
  ending: string,
  items: Iterable<Item>,
  contentOf: (item: Item) => Output | Promise<Output>,
): Promise<void> {
  const nameFor = teamFileNames(ending);
  for (const item of items) {
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    print(await save(join(folder, nameFor(item.team)), await contentOf(item)));
  }
}
