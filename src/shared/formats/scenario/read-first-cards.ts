import { findNamed } from '../../base/core/names';
import { ok, refuse, within, type Result } from '../../base/core/result';
import { oneLine } from '../../base/text/tidy';
import { nameAboard } from '../../model/names/vessel-names';
import { targetsOn, type Card } from '../../model/orders/card';
import { placementsOf, type Placement, type Scenario, type ScenarioTeam } from '../../model/scenario/scenario';
import { amendedCard, checkCard } from '../../movement/planning/check-card';
import { buildVessels } from '../../movement/vessels/build';
import type { OrderContext } from '../orders/context';
import { NO_VESSEL, readLine, refusedLine } from '../orders/read-line';
import { notFound } from './read-story';
import { eachVessel, type Roster } from './read-teams';

type Setting = Pick<Scenario, 'rules' | 'designs' | 'budget' | 'teams' | 'landmarks'>;

/** Reads a vessel's `orders`. What it releases is kept as `T1`, which stays right when the vessel is renamed. */
export function readFirstCard(text: string, placement: Placement, setting: Setting): Result<Card> {
  const { name } = placement;
  const vessels = buildVessels({ ...placement, arrives: undefined }, '', setting);
  const others = placementsOf(setting).flatMap((other) => (other.name === name ? [] : other.name));
  const context: OrderContext = { turn: 1, vessels, landmarks: setting.landmarks, contactsOf: () => others };
  const line = `${name}: ${oneLine(text)}`;
  const read = readLine(line, context, NO_VESSEL);
  if (!read.ok) return refusedLine(line, read.refusal, context, NO_VESSEL);
  let card: Card = {};
  for (const order of read.value.orders) {
    if (order.type !== 'card' || order.vessel !== name) {
      return refuse(
        'bad-value',
        `The orders of ${name} are its own card, with no shot and nothing for another vessel.`,
      );
    }
    card = amendedCard({ ...vessels[0], card }, order) ?? {};
  }
  const places = [...others, ...setting.landmarks.map((landmark) => landmark.name)];
  const unknown = Object.values(targetsOn(card)).find((target) => target && !places.includes(target));
  if (unknown) return notFound('landmark or other vessel', { value: unknown }, places);
  return ok(card.release ? { ...card, release: card.release.map((carried) => nameAboard(carried, name)) } : card);
}

/** Why the vessel could not carry out its `orders`, if it could not. */
function firstCardProblem(placement: Placement, team: ScenarioTeam, setting: Setting): string | undefined {
  const { name, orders } = placement;
  if (!orders) return undefined;
  const vessels = buildVessels({ ...placement, arrives: undefined }, team.name, setting);
  const checked = checkCard({ rules: setting.rules, vessels }, vessels[0], orders);
  if (!checked.ok) return checked.refusal.message;
  if (team.bot === 'merchant' && [orders.guard, orders.fuse].some((order) => typeof order === 'object')) {
    return `A merchant never fires, so ${name} takes no guard or fuse.`;
  }
  const isListed = (target: string) =>
    team.known.includes(target) || [...team.vessels, ...setting.landmarks].some((each) => each.name === target);
  const unseen = Object.values(targetsOn(orders)).find((target) => target && !isListed(target));
  const isLate = (placement.arrives ?? 1) > 1 || 'reserve' in placement;
  if (!unseen || isLate) return undefined;
  return `${name} can steer by ${unseen} only if it is on the first sheet. Give ${team.name} "known: [${unseen}]".`;
}

/** A transponder's name goes on other teams' sheets, where orders must be able to tell it from all else. */
function transponderProblem({ name, transponder }: Placement, { landmarks }: Setting): string | undefined {
  if (!transponder) return undefined;
  if (findNamed(landmarks, name)) return `${name} has a transponder, so it cannot share its name with a landmark.`;
  if (!/^[td] ?\d+$/i.test(name)) return undefined;
  return `${name} has a transponder, so it cannot have a name that ships give to what they carry.`;
}

/** Adds each vessel's `orders`, which may name any landmark or vessel, and so are read last. */
export const readFirstCards = (setting: Roster & Setting): Result<ScenarioTeam[]> =>
  eachVessel(setting, (placement, { value: { orders: text }, place }, team) => {
    const card = text?.value ? within(text.place, readFirstCard(text.value, placement, setting)) : undefined;
    if (card && !card.ok) return card;
    const ordered = card ? { ...placement, orders: card.value } : placement;
    if (setting.stage === 'draft') return ok(ordered);
    const misnamed = transponderProblem(ordered, setting);
    if (misnamed) return refuse('bad-name', misnamed, place);
    const problem = firstCardProblem(ordered, team, setting);
    return problem ? refuse('bad-value', problem, text?.place) : ok(ordered);
  });
