import { lazily } from '../../../shared/base/core/lists';
import { headingText, vectorText } from '../../../shared/base/space/notation';
import { tenths, whole } from '../../../shared/base/space/rounding';
import type { Detection, Game } from '../../../shared/model/game/game';
import { cardText } from '../../../shared/model/orders/card-text';
import { fittingsOf, thrusterValue } from '../../../shared/model/vessels/figures';
import { massOf } from '../../../shared/model/vessels/fleet';
import { inPlay, type Vessel } from '../../../shared/model/vessels/vessel';
import { alignedTable, linesInColumns } from '../../../shared/team/sheet/columns';

function vesselJson(game: Game, vessel: Vessel) {
  const { name, team, kind, status, position, velocity, heading, reportedEnergy, parts, design, ship, card } = vessel;
  const mass = massOf(game, vessel);
  const { working } = fittingsOf(vessel, game.rules);
  const motion = { position, velocity, heading };
  const figures = { mass, thrusterValue: thrusterValue(working, mass), battery: vessel.charge, reportedEnergy };
  return { name, team, kind, status, ...motion, ...figures, parts, design, ship, card: card && cardText(card, name) };
}

/** Scripts rely on this shape. Add to it, and never change it. */
export const stateOf = (game: Game) => ({
  name: game.name,
  turn: game.turn,
  vessels: game.vessels.map((vessel) => vesselJson(game, vessel)),
  detection: game.detection,
  objectives: game.objectives,
  ending: game.ending,
});

const ROLLS_AT_ONCE = 10_000;

/** A million rolls are too many for one string. `JSON.stringify` takes them in slices, since it has nothing to load. */
export function* stateJson(game: Game): Generator<string> {
  const [opening, closing] = ['\n  "detection": [', '\n  ]'];
  const [head, tail] = JSON.stringify({ ...stateOf(game), detection: [] }, null, 2).split(`${opening}]`);
  yield head + opening;
  for (let from = 0; from < game.detection.length; from += ROLLS_AT_ONCE) {
    const text = JSON.stringify({ detection: game.detection.slice(from, from + ROLLS_AT_ONCE) }, null, 2);
    yield (from > 0 ? ',' : '') + text.slice(`{${opening}`.length, text.lastIndexOf(closing));
  }
  yield `${game.detection.length > 0 ? closing : ']'}${tail}\n`;
}

const MOTION_TITLES = ['x', 'y', 'z', 'Vector', 'Heading'];
const FIGURE_TITLES = ['Mass', 'T', 'Battery', 'Energy'];
const VESSEL_TITLES = ['Team', 'Vessel', 'Status', ...MOTION_TITLES, ...FIGURE_TITLES, 'Card', 'Damage'];
const DETECTION_TITLES = ['Team', 'Observer', 'Target', 'Range', 'Chance', 'Roll', 'Detected'];

function vesselRow(game: Game, vessel: Vessel): string[] {
  const { mass, thrusterValue, battery, card } = vesselJson(game, vessel);
  const damage = vessel.parts.filter(({ state }) => state !== 'working').map(({ part, state }) => `${part} ${state}`);
  const motion = inPlay(vessel)
    ? [...vessel.position.map((k) => tenths(k).toFixed(1)), vectorText(vessel.velocity), headingText(vessel.heading)]
    : MOTION_TITLES.map(() => '');
  const figures = [mass, thrusterValue, battery, vessel.reportedEnergy].map(String);
  return [vessel.team, vessel.name, vessel.status, ...motion, ...figures, card ?? '', damage.join(', ')];
}

function detectionRow({ team, observer, target, range, chance, roll, detected }: Detection): string[] {
  return [team, observer, target, `${whole(range)}k`, `${chance}%`, `${roll}`, detected ? 'yes' : 'no'];
}

export function* stateText(game: Game): Generator<string> {
  const ending = game.ending && `The game has ended${game.ending.winner ? `: ${game.ending.winner} won` : ''}.`;
  const vessels = [VESSEL_TITLES, ...game.vessels.map((vessel) => vesselRow(game, vessel))];
  yield `${game.name}, turn ${game.turn}${ending ? `. ${ending}` : ''}\n\n`;
  yield `${alignedTable(vessels, [3, 4, 5, 8, 9, 10, 11])}\n\n`;
  if (game.detection.length === 0) return yield 'No team has a chance of detecting anything.\n';
  const rows = lazily([[DETECTION_TITLES], lazily(game.detection, (roll) => [detectionRow(roll)])], (some) => some);
  for (const line of linesInColumns(rows, [3, 4, 5])) yield `${line}\n`;
}
