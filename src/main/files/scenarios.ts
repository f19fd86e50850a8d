import { existsSync, readdirSync, statSync } from 'node:fs';
import { ATTACKS, feintAndStrike } from '../../shared/authoring/scenarios/feint-and-strike';
import { homeDefenceFor, RAIDS } from '../../shared/authoring/scenarios/home-defence';
import { didYouMean, nameKey } from '../../shared/base/core/names';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { listed } from '../../shared/base/text/words';
import { readScenario } from '../../shared/formats/scenario/read';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { resourcePath } from '../system/resources';
import { decodeText } from './disk/decode';
import { load, type Input } from './disk/input';

const stockIds = (): string[] =>
  readdirSync(resourcePath('scenarios'))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => file.replace(/\.yaml$/, ''))
    .sort();

const stockPath = (id: string): string => resourcePath('scenarios', `${id}.yaml`);

/** A file takes precedence over a stock scenario of the same name. */
export function scenarioPath(fileOrName: string): string {
  if (existsSync(fileOrName) && !statSync(fileOrName).isDirectory()) return fileOrName;
  const id = nameKey(fileOrName).replaceAll(' ', '-');
  return stockIds().includes(id) ? stockPath(id) : fileOrName;
}

function readBytes(bytes: Uint8Array): Result<Scenario> {
  const text = decodeText(bytes);
  return text.ok ? readScenario(text.value) : text;
}

export function loadScenario(input: Input, name?: string): Result<Scenario> {
  if (typeof input !== 'string' || input === '-') return load(input, readBytes, name);
  const [, second, count] = /^home[- ]defence([- ]2e)?[- ](\d+)$/i.exec(input) ?? [];
  const teams = Number(count);
  if ((second ? ATTACKS : RAIDS).has(teams) && !existsSync(input)) {
    const stock = load(stockPath(second ? 'home-defence-2e' : 'home-defence'), readBytes);
    return stock.ok ? ok((second ? feintAndStrike : homeDefenceFor)(stock.value, teams)) : stock;
  }
  const path = scenarioPath(input);
  if (existsSync(path) || /[./\\]/.test(input)) return load(path, readBytes, name);
  const hint = didYouMean(input, stockIds()) || ` The stock scenarios are ${listed(stockIds())}.`;
  return refuse('unknown-scenario', `There is no such file or stock scenario.${hint}`, input);
}

export const stockScenarios = (): { id: string; scenario: Scenario }[] =>
  stockIds().flatMap((id) => {
    const read = load(stockPath(id), readBytes);
    return read.ok ? [{ id, scenario: read.value }] : [];
  });
