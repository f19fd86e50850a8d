import { findNamed, namesOf } from '../../base/core/names';
import { done, within, type Result } from '../../base/core/result';
import { along } from '../../base/space/direction';
import { add, ZERO } from '../../base/space/vector';
import { contactKey, noSuchTarget } from '../../model/names/contact-names';
import { targetsOn, type Card } from '../../model/orders/card';
import { knownContacts, type KnownContact, type OwnVessel, type TeamView } from '../../model/team/team-view';
import { inPlay, isGone, type Trajectory, type Navigation } from '../../model/vessels/vessel';
import { velocityOf } from '../sheet/approach';

export const trajectoryOf = ({ position, vector }: KnownContact): Trajectory => ({
  position,
  velocity: velocityOf(vector),
});

/** Where the sheet puts a contact, one of the team's vessels or a landmark, and how it moves. */
export function trajectoryCalled(view: TeamView, name: string): Trajectory | undefined {
  const contact = findNamed(knownContacts(view), name);
  if (contact) return trajectoryOf(contact);
  const own = findNamed(view.vessels.filter(inPlay), name);
  if (own) return { position: own.position, velocity: own.velocity };
  const landmark = findNamed(view.landmarks, name);
  return landmark && { position: landmark.position, velocity: ZERO };
}

/** The team has been told that it is gone, so an order at it lapses. */
export const isKnownGone = ({ destroyed = [], vessels }: TeamView, name: string): boolean =>
  destroyed.some((contact) => contactKey(contact) === contactKey(name)) || !!findNamed(vessels.filter(isGone), name);

/** Refuses an intent at a name that the vessel cannot steer by, as the rules will. */
export function checkIntent(view: TeamView, vessel: OwnVessel, card: Card): Result<void> {
  const { intent: target } = targetsOn(card);
  if (target === undefined || isKnownGone(view, target)) return done;
  const others = view.vessels.filter((own) => inPlay(own) && own.name !== vessel.name);
  const known = [...knownContacts(view), ...others, ...view.landmarks];
  return findNamed(known, target) ? done : within('intent', noSuchTarget(view.team, target, namesOf(known)));
}

/** What the navigator will steer by once a card is handed in, so that a preview can show it before then. */
export function navigationWith(view: TeamView, vessel: OwnVessel, { intent }: Card): Navigation | undefined {
  if (intent === undefined) return vessel.navigation;
  if (intent === 'off') return undefined;
  if (intent.type === 'silent') return { intent, aim: { position: ZERO, velocity: ZERO } };
  const { target } = intent;
  const aim =
    typeof target === 'string'
      ? trajectoryCalled(view, target)
      : { position: add(vessel.position, along(target, target.range)), velocity: ZERO };
  return aim && { intent, aim };
}
