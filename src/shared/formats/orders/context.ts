import type { TeamView } from '../../model/team/team-view';
import type { VesselState } from '../../model/vessels/vessel';

/** The names that exist for whoever gives the orders. */
export interface OrderContext {
  readonly turn: number;
  readonly vessels: readonly VesselState[];
  readonly landmarks?: readonly { readonly name: string }[];
  /** The names that a team has been told. */
  contactsOf(team: string): readonly string[];
}

export function viewContext({ turn, landmarks, vessels, contacts, lost }: TeamView): OrderContext {
  const names = [...contacts, ...lost].map(({ name }) => name);
  return { turn, landmarks, vessels, contactsOf: () => names };
}
