import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { cardText } from '../../model/orders/card-text';
import type { TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import type { BoxEntry } from './act';
import { cellsWith, readCard, takesCard, viewWith } from './cards';

export interface BoxConflict extends BoxEntry {
  /** What someone else has put in the box since the typist saw it. */
  readonly theirs: string;
}

/** What an entry's box shows, given the typing that the team already has. */
export function boxText(view: TeamView, held: readonly BoxEntry[], { vessel, box }: BoxEntry): string {
  const own = findVessel(view, vessel);
  return (own && cellsWith(own, held)[box]) ?? '';
}

/** Handing in tidies a box, so `0,5` and `0.5` must count as the same. */
function readsTheSame(view: TeamView, entry: BoxEntry, one: string, other: string): boolean {
  const vessel = findVessel(view, entry.vessel);
  if (one === other || !vessel) return true;
  const [first, second] = [one, other].map((text) => readCard(view, vessel, [{ ...entry, text }]));
  return !!first?.ok && !!second?.ok && cardText(first.value, vessel.name) === cardText(second.value, vessel.name);
}

/** The entries that would replace a value which their typist has not seen. */
export const boxConflicts = (view: TeamView, held: readonly BoxEntry[], entries: readonly BoxEntry[]): BoxConflict[] =>
  entries.flatMap((entry) => {
    const theirs = boxText(view, held, entry);
    const isKnown = [entry.replaces ?? theirs, entry.text].some((text) => readsTheSame(view, entry, text, theirs));
    return isKnown ? [] : { ...entry, theirs };
  });

/** The team's typing that would replace what Control has entered since it was typed. */
export const conflictsWithControl = (view: TeamView, entries: readonly BoxEntry[]): BoxConflict[] =>
  boxConflicts(
    view,
    [],
    entries.filter(({ vessel }) => view.vessels.some((own) => own.name === vessel && takesCard(own))),
  );

export const conflictText = ({ vessel, box, text, theirs }: BoxConflict): string =>
  `${vessel}'s ${box} is now ${theirs || 'blank'}, and you typed ${text || 'a blank'}.`;

/** Stands for the cards that handing in would leave with Control. */
export function cardsDigest(view: TeamView, entries: readonly BoxEntry[]): string {
  const cards = viewWith(view, entries).vessels.flatMap(({ name, card }) =>
    card ? [[name, cardText(card, name)]] : [],
  );
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(cards)))).slice(0, 16);
}
