import { readFile } from 'node:fs/promises';
import { deflateSync, strToU8 } from 'fflate';
import type { Story } from '../../../shared/team/replay/story';
import type { TurnFile } from '../../../shared/team/station/turn-file';
import { throwRefusal } from '../../system/refusal-error';
import { builtPath } from '../../system/resources';

/** A screen that is built as one file, with its data inside. That is base64, so no name in it can be taken for markup. */
async function pageWith(screen: string, slot: string, data: unknown): Promise<string> {
  const page = await readFile(builtPath(screen, 'index.html'), 'utf8').catch(() => '');
  const opening = `<template id="${slot}">`;
  const at = page.lastIndexOf(`${opening}</template>`);
  if (at < 0) throwRefusal('not-built', `The ${screen} page has not been built. Run npm run build.`);
  // zlib's bytes differ between machines, so fflate does the packing.
  const packed = Buffer.from(deflateSync(strToU8(JSON.stringify(data)), { level: 6 })).toString('base64');
  return page.slice(0, at) + opening + packed + page.slice(at + opening.length);
}

export const replayPage = (stories: readonly Story[]): Promise<string> => pageWith('replay', 'stories', stories);

export const turnPage = (turnFile: TurnFile): Promise<string> => pageWith('turn', 'turn', turnFile);
