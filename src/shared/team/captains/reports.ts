import { distance } from '../../base/space/vector';
import { isFoe, type TeamView } from '../../model/team/team-view';
import { inPlay } from '../../model/vessels/vessel';
import { velocityOf } from '../sheet/approach';
import { looksLikeShip } from './situation';

/** To keep its allies' sheets short, a captain reports one ship a turn: the nearest to which it sees no ally nearer. */
export function contactToReport(view: TeamView): string | undefined {
  if (view.rules.shareContacts === 'side') return undefined;
  const own = view.vessels.filter(inPlay);
  const allies = view.contacts.filter(({ ally, kind }) => ally && kind === 'ship');
  return view.contacts.find((contact) => {
    if (!isFoe(contact) || !looksLikeShip({ kind: contact.kind, velocity: velocityOf(contact.vector) })) return false;
    const range = Math.min(...own.map(({ position }) => distance(position, contact.position)));
    return allies.every(({ position }) => distance(position, contact.position) >= range);
  })?.name;
}
