import { printedRange } from '../../../../shared/base/space/direction';
import { length } from '../../../../shared/base/space/vector';
import { isCurrent } from '../../../../shared/engine/turn/tracks';
import type { Game } from '../../../../shared/model/game/game';
import type { Card } from '../../../../shared/model/orders/card';
import { findVessel } from '../../../../shared/model/vessels/fleet';

interface Lesson {
  readonly turn: number;
  readonly title: string;
  /** In a paragraph, a key stands in square brackets, and what is to be typed in backticks. */
  readonly text: readonly string[];
  /** A lesson without `isDone` is only to be read. */
  readonly isDone?: (game: Game, weaponsHeld: boolean) => boolean;
  readonly tool?: string;
}

const cardOf = (game: Game, vessel: string): Card => findVessel(game, vessel)?.card ?? {};

const isDestroyed = (game: Game, vessel: string): boolean => findVessel(game, vessel)?.status === 'destroyed';

/** A lesson about Resolve ends only when the next turn opens. */
const byResolving = (): boolean => false;

export const LESSONS: readonly Lesson[] = [
  {
    turn: 1,
    title: 'You are Control',
    text: [
      "Only you see the truth. The spreadsheet has a row for each vessel: Blue's ship Valiant, and Red's Marauder and its drone Snoop.",
      'A turn is always the same. Teams get sheets, they hand in cards, you type those in, and you resolve. Here you play both teams.',
    ],
  },
  {
    turn: 1,
    title: 'What the teams get',
    tool: 'paper',
    text: [
      "[Alt+V] shows the sheets. Blue's has one contact, Alpha, marked LOST: the briefing told of it, but no sensor holds it. It says nothing of the drone. [Escape] closes the preview.",
      'In a hall, [Alt+P] prints them all.',
    ],
  },
  {
    turn: 1,
    title: 'Type in a card',
    text: [
      'Blue hands in a card. Press [Alt+E] and type `val`. [Tab] moves through the boxes in the order of the paper card:',
      'Bearing `50`, Elevation `10`, Burn `1.1`, Scan `3`, Reactor left blank, Release `t1`.',
      'The line under the boxes shows what the card will do. [Enter] saves it.',
    ],
    isDone: (game) =>
      cardOf(game, 'Valiant').scan === 3 && cardOf(game, 'Valiant').release?.includes('Valiant T1') === true,
  },
  {
    turn: 1,
    title: 'Or type one line',
    text: [
      'The torpedo needs a card of its own. Press [Alt+L], type this, and press [Enter]:',
      '`Valiant T1: burn max, keep`',
      'With keep, it goes on burning in later turns with no new card.',
    ],
    isDone: (game) => cardOf(game, 'Valiant T1').thrust?.burn === 'max' && cardOf(game, 'Valiant T1').keep === true,
  },
  {
    turn: 1,
    title: "Red's card",
    text: ['Red is looking for Blue. In the same box:', '`Marauder: scan 3`', 'Snoop has no card, so it will coast.'],
    isDone: (game) => cardOf(game, 'Marauder').scan === 3,
  },
  {
    turn: 1,
    title: 'Resolve',
    text: [
      'Both ships have cards. Press [Alt+R]. Every vessel turns, burns and moves at once, and then each team rolls to detect.',
    ],
    isDone: byResolving,
  },
  {
    turn: 2,
    title: 'Who sees whom',
    tool: 'detection',
    text: [
      "The Detection tab gives each team's chance of seeing each vessel. A scan sees further, but it is seen further too, so the two ships have found each other.",
      'Teams never learn real names. To Blue, Marauder is Alpha and Snoop is Bravo.',
    ],
  },
  {
    turn: 2,
    title: 'Weapons free',
    text: [
      'Each turn opens with weapons held, so that nobody fires before the others have their sheets. Press [Alt+W] to call them free.',
    ],
    isDone: (game, weaponsHeld) => !weaponsHeld || isDestroyed(game, 'Snoop'),
  },
  {
    turn: 2,
    title: 'FIRE LASER!',
    text: [
      "Blue's weapons officer shouts. Press [Alt+1], which is Blue's key, to put the shout in the queue at the desk.",
      '[Alt+F] takes you to the desk, which offers what Blue can fire, and at what. The nearest contact, Bravo, is chosen already, so press [Enter]. Then read the answer aloud.',
    ],
    isDone: (game) => isDestroyed(game, 'Snoop'),
  },
  {
    turn: 2,
    title: 'Nothing is final',
    text: [
      'Try [Alt+Z]: the drone is back, and so is the last page of this guide. [Alt+Y] fires the shot again.',
      'Every step is saved as you take it, and can be undone, even a Resolve.',
    ],
  },
  {
    turn: 2,
    title: 'The same again',
    text: [
      "Blue repeats last turn's card. Press [Alt+L] and enter `Valiant: same`.",
      'Red is late, so press [Alt+R]. The console names the ship that has no card, and [Enter] resolves anyway.',
    ],
    isDone: byResolving,
  },
  {
    turn: 3,
    title: 'Why is that so?',
    text: [
      "A player will dispute a figure. Click Valiant's figure under Bat, its batteries, and press [Alt+X] to see the working. [Escape] closes it.",
      'If the player is right after all, [Alt+O] overrules anything, and the history records why.',
    ],
  },
  {
    turn: 3,
    title: 'Let them close',
    tool: 'overview',
    text: [
      'The Overview tab shows the torpedo running toward Marauder. Drag in it to look round.',
      'Blue must hold the contact to know when to detonate. Press [Alt+L] and enter `Valiant: scan 3, keep`. Then press [Alt+R] and [Enter].',
    ],
    isDone: byResolving,
  },
  {
    turn: 4,
    title: 'One more turn',
    text: [
      'A warhead strikes friend and foe alike within 75k, and is sure to destroy only within 25k. Marauder is not that near yet, so Blue waits. Press [Alt+R] and [Enter].',
    ],
    isDone: byResolving,
  },
  {
    turn: 5,
    title: 'DETONATE!',
    text: [
      'Press [Alt+W] to call weapons free, [Alt+1] for the shout, and [Alt+F] for the desk.',
      'Press [ArrowDown] to choose the warhead, T1. The desk shows you, and only you, who is in the blast. Press [Enter].',
    ],
    isDone: (game) => isDestroyed(game, 'Marauder'),
  },
  {
    turn: 5,
    title: 'That is the whole job',
    text: [
      'Blue has met its objective. The console tells you so, and you decide when the game ends.',
      'The menu at the top left has the replay of this battle, and the scenario editor for making your own. [Mod+K] lists every command, with its key.',
    ],
  },
];

/** The lesson is worked out from the game, so that the guide follows an undo. */
export const lessonDue = (game: Game, weaponsHeld: boolean, passed: readonly string[]): Lesson | undefined =>
  LESSONS.find(
    ({ turn, title, isDone }) => turn === game.turn && !passed.includes(title) && !isDone?.(game, weaponsHeld),
  );

/** The game is off the script once other cards have made the lessons ahead impossible. */
export function isOnScript(game: Game): boolean {
  const [torpedo, raider] = [findVessel(game, 'Valiant T1'), findVessel(game, 'Marauder')];
  if (game.turn === 1 || isDestroyed(game, 'Marauder')) return true;
  if (torpedo?.status !== 'active' || !raider || length(torpedo.velocity) === 0) return false;
  if (game.turn === 2) {
    const drone = game.teams[0]?.tracks.find(({ vessel }) => vessel === 'Snoop');
    return isDestroyed(game, 'Snoop') || (drone !== undefined && isCurrent(drone, game.turn));
  }
  return (
    game.turn < 5 ||
    (game.turn === 5 && printedRange(torpedo.position, raider.position) <= game.rules.blast.destroyRange)
  );
}
