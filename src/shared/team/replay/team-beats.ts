import { along } from '../../base/space/direction';
import { add, type Vec } from '../../base/space/vector';
import type { News } from '../../model/team/news';
import type { TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { isGone } from '../../model/vessels/vessel';
import { newsLine } from '../sheet/news-lines';
import { INK } from './plot';
import { coarse, placeOf, stepOf, type Actor, type Beat } from './story';
import { endingText, someOf } from './wording';

/** Damage is told with a direction and no range, so it is drawn as coming from this far. */
const DAMAGE_STREAK = 20;

interface TurnContext {
  readonly turn: number;
  /** This is the next turn's view, or the present one for the open turn. */
  readonly after: TeamView;
  readonly actors: readonly Actor[];
  readonly indexes: ReadonlyMap<string, number>;
}

/** A vessel handed over to an ally is two actors of one name: its own, and then a contact. */
function indexesIn(actors: readonly Actor[], turn: number): Map<string, number> {
  const indexes = new Map<string, number>();
  actors.forEach((actor, index) => {
    const earlier = actors[indexes.get(actor.name) ?? -1];
    if (!earlier || (!stepOf(earlier, turn) && stepOf(actor, turn))) indexes.set(actor.name, index);
  });
  return indexes;
}

const indexOf = ({ indexes }: TurnContext, name: string): number => indexes.get(name) ?? -1;

function movedAndWent({ turn, after }: TurnContext, name: string): boolean {
  const vessel = findVessel(after, name);
  return after.turn > turn && vessel !== undefined && isGone(vessel) && vessel.lastMove !== undefined;
}

function beatOf(context: TurnContext, news: News, moment: number): Beat {
  function where(name: string): Vec | undefined {
    const actor = context.actors[indexOf(context, name)];
    const step = actor && stepOf(actor, context.turn);
    return step && placeOf(actor, context.turn, step, moment);
  }
  const about = (...names: string[]) => ({
    turn: context.turn,
    moment,
    text: news.text,
    actors: names.map((name) => indexOf(context, name)).filter((index) => index >= 0),
  });
  const { colour } = context.after;
  switch (news.type) {
    case 'shot': {
      const { vessel, target } = news;
      return { ...about(vessel, target), type: 'shot', colour, from: where(vessel), at: where(target) };
    }
    case 'damage': {
      const at = where(news.vessel);
      const from = at && news.from && coarse(add(at, along(news.from, DAMAGE_STREAK)));
      return { ...about(news.vessel), type: 'damage', colour: INK.contact, from, at };
    }
    case 'detonation': {
      const observer = where(news.vessel);
      return { ...about(), type: 'blast', at: observer && coarse(add(observer, along(news.fix, news.fix.range))) };
    }
    case 'contact-destroyed':
      return { ...about(news.contact), type: 'loss', colour: INK.contact };
    case 'hostile':
      return { ...about(news.contact), type: 'note', colour: INK.contact };
    case 'notice':
      return { ...about(news.vessel), type: news.what === 'released' ? 'release' : 'note', colour };
    case 'rules':
    case 'joined':
    case 'message':
      return { ...about(), type: 'note', text: newsLine(news) };
  }
}

/** News has no moment, so it is put at the start of the move until an item is known to have come later. */
function newsBeats(context: TurnContext): Beat[] {
  const told = context.after.news.filter(({ turn }) => turn === context.turn);
  const firstLate = told.findIndex(
    (news) =>
      (news.type === 'notice' || (news.type === 'damage' && news.destroyed)) && movedAndWent(context, news.vessel),
  );
  // A team with several ships is told of one flash from each of them.
  const lookout = told.find((news) => news.type === 'detonation')?.vessel;
  return told.flatMap((news, index) =>
    news.type === 'detonation' && news.vessel !== lookout && told[index - 1]?.type === 'detonation'
      ? []
      : [beatOf(context, news, firstLate >= 0 && index >= firstLate ? 1 : 0)],
  );
}

function ownLosses(context: TurnContext, before: TeamView): Beat[] {
  const { turn, after } = context;
  return after.vessels
    .filter((vessel) => isGone(vessel) && !isGone(findVessel(before, vessel.name) ?? vessel))
    .map(({ name, status }) => ({
      type: 'loss',
      turn,
      moment: movedAndWent(context, name) ? 1 : 0,
      text: `${name} is ${status}.`,
      silent: true,
      actors: [indexOf(context, name)],
      colour: after.colour,
    }));
}

function firstContacts(context: TurnContext, { contacts }: TeamView): Beat[] {
  const { turn, actors } = context;
  const heldBefore = (name: string): boolean =>
    actors[indexOf(context, name)]?.steps.slice(0, turn - 1).some((step) => step && step.state !== 'lost') ?? false;
  const names = contacts.filter(({ name, ally, isNew }) => isNew && !ally && !heldBefore(name)).map(({ name }) => name);
  if (names.length === 0) return [];
  const found = names.map((name) => indexOf(context, name));
  const text = `First contact: ${someOf(names)}.`;
  return [{ type: 'contact', turn, moment: 0, text, actors: found, colour: INK.contact }];
}

export function teamBeats(view: TeamView, after: TeamView, actors: readonly Actor[]): Beat[] {
  const context = { turn: view.turn, after, actors, indexes: indexesIn(actors, view.turn) };
  const beats = [...firstContacts(context, view), ...newsBeats(context), ...ownLosses(context, view)];
  if (after.ending && after.turn === view.turn) {
    beats.push({ type: 'objective', turn: view.turn, moment: 0, text: endingText(after.ending), actors: [] });
  }
  return beats.sort((a, b) => a.moment - b.moment);
}
