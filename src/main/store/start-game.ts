import { randomBytes } from 'node:crypto';
import type { Result } from '../../shared/base/core/result';
import { newGame } from '../../shared/engine/turn/new-game';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { GameFile } from './game-file';

/** With no seed given, here or in the scenario, the dice get 128 random bits. */
export const startGame = (path: string, scenario: Scenario, seed?: string): Result<GameFile> =>
  GameFile.create(path, newGame(scenario, seed ?? scenario.seed ?? randomBytes(16).toString('hex')));
