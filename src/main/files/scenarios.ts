import { existsSync, readdirSync, statSync } from 'node:fs';
import { ATTACKS, homeDefenceFor } from '../../shared/authoring/scenarios/home-defence';
import { didYouMean, nameKey } from '../../shared/base/core/names';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { listed } from '../../shared/base/text/words';
import { readScenario } from '../../shared/formats/scenario/read';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { orRefuse } from '../system/refusal-error';
import { resourcePath } from '../system/resources';
import { decodeText } from './disk/decode';
import { load, type FileInput } from './disk/input';

const stockIds = (): string[] =>
  readdirSync(resourcePath('scenarios'))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => file.replace(/\.yaml$/, ''))
    .sort();

const readBytes = (bytes: Uint8Array): Scenario => orRefuse(readScenario(decodeText(bytes)));

const loadStock = (id: string): Result<Scenario> => load(resourcePath('scenarios', `${id}.yaml`), readBytes);

function stockWithId(id: string): Result<Scenario> {
  if (stockIds().includes(id)) return loadStock(id);
  const count = /^home-defence-(\d+)$/.exec(id)?.[1];
  if (count === undefined) {
    const hint = didYouMean(id, stockIds()) || ` The stock scenarios are ${listed(stockIds())}.`;
    return refuse('not-found', `There is no such file or stock scenario.${hint}`);
  }
  if (!ATTACKS.has(Number(count))) {
    const counts = [...ATTACKS.keys()];
    return refuse('not-found', `Home Defence is for ${counts[0]} to ${counts.at(-1)} defending teams.`);
  }
  const stock = loadStock('home-defence');
  return stock.ok ? ok(homeDefenceFor(stock.value, Number(count))) : stock;
}

const EDITION_IN_NAME = /-(\d+)e(?=-|$)/;

/** A name that says an edition, as `home-defence-2e` does, gives that edition or is refused. */
export function stockScenario(name: string): Result<Scenario> {
  const spelling = nameKey(name).replaceAll(' ', '-');
  const wanted = EDITION_IN_NAME.exec(spelling)?.[1];
  const id = spelling.replace(EDITION_IN_NAME, '');
  const stock = stockWithId(id);
  if (!stock.ok) return refuse('not-found', stock.refusal.message, name);
  const { edition } = stock.value.rules;
  if (wanted === undefined || Number(wanted) === edition) return stock;
  return refuse('not-found', `The stock scenario ${id} is of edition ${edition}, and has no other.`, name);
}

/** A file takes precedence over a stock scenario of the same name. */
export const isStockName = (input: FileInput): input is string =>
  typeof input === 'string' &&
  input !== '-' &&
  !/[./\\]/.test(input) &&
  !(existsSync(input) && !statSync(input).isDirectory());

export const loadScenario = (input: FileInput, name?: string): Result<Scenario> =>
  isStockName(input) ? stockScenario(input) : load(input, readBytes, name);

export const stockScenarios = (): { id: string; scenario: Scenario }[] =>
  stockIds().flatMap((id) => {
    const read = loadStock(id);
    return read.ok ? [{ id, scenario: read.value }] : [];
  });
