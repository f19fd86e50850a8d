import { nameKey } from '../../base/core/names';
import type { Officer } from '../../model/scenario/scenario';

interface Role extends Officer {
  readonly duty: string;
}

export const ROLES = [
  { role: 'Captain', known: /captain|command/, duty: 'Decides, and hands in the cards on time.' },
  { role: 'Helm', known: /helm|pilot|navigat/, duty: "Works out the ship's heading and burn." },
  { role: 'Sensors', known: /sensor|science/, duty: 'Plots the contacts, and sets the scan.' },
  { role: 'Weapons', known: /weapon|gunner|tactic/, duty: 'Flies the torpedoes. Shouts FIRE LASER! and DETONATE!' },
  { role: 'Engineering', known: /engineer/, duty: 'Sets the reactor, adds up the energy, and marks damage.' },
  { role: 'Comms', known: /comms|communic|signal/, duty: 'Trades contacts and plans with allied teams.' },
];

/** The team's officers, then each usual role that nobody has, with a blank for a name. */
export function rolesOf(officers: readonly Officer[]): Role[] {
  const usual = (role: string) => ROLES.find(({ known }) => known.test(nameKey(role)));
  const vacant = ROLES.filter((each) => !officers.some(({ role }) => usual(role) === each));
  return [
    ...officers.map((officer) => ({ ...officer, duty: usual(officer.role)?.duty ?? '' })),
    ...vacant.map(({ role, duty }) => ({ role, name: '', duty })),
  ];
}
