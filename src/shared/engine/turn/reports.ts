import { distinct } from '../../base/core/lists';
import { didYouMean } from '../../base/core/names';
import { done, each, refuse, type Result } from '../../base/core/result';
import { fixFrom } from '../../base/space/direction';
import { fixText, motionText } from '../../base/space/notation';
import type { CommandOf } from '../../model/game/command';
import type { ContactReport, Game, Team, Track } from '../../model/game/game';
import { findTeam } from '../../model/game/look-up';
import { vesselsOf } from '../../model/vessels/fleet';
import type { GameDraft } from './draft';
import { findByName, isListed, namer, reckonedPosition, sheetHeads } from './tracks';

/** A report's name is reserved under this key, as a track's is under its vessel's name, which never has a colon. */
export const reportKey = ({ by, contact }: Pick<ContactReport, 'by' | 'contact'>): string => `${by}: ${contact}`;

/** The reports on a team's sheet. One that goes by a real name gives way to what the team knows of that vessel itself. */
export function listedReports(game: Game, team: Team): ContactReport[] {
  const isKnown = (name: string) =>
    team.tracks.some((track) => track.name === name && (track.destroyed === true || isListed(track, game))) ||
    vesselsOf(game, team.name).some((own) => own.name === name);
  return (team.reports ?? []).filter((report) => isListed(report, game) && !isKnown(report.name));
}

/** Refuses to shoot at a name that is on the team's sheet only because an ally reported it. */
export function checkNotReported(game: Game, team: Team, name: string, need: string): Result<void> {
  const report = findByName(listedReports(game, team), name);
  return report ? refuse('reported-contact', `${report.name} is only reported by ${report.by}, and ${need}.`) : done;
}

export const standingReport = (game: Game, team: Team, by: string, contact: string): ContactReport | undefined =>
  team.reports?.find((report) => report.by === by && report.contact === contact && isListed(report, game));

function announce(draft: GameDraft, team: Team, from: string, contact: string, what: string): void {
  const text = `Contact report, turn ${draft.game.turn}: ${contact}${what}.`;
  if (team.news.some((news) => news.type === 'message' && news.from === from && news.text === text)) return;
  draft.emit({ type: 'message', team: team.name, from, text });
  draft.tell(team.name, { type: 'message', from, text, contact });
}

/** Nothing here asks which vessel it is, so the ally cannot learn whether it holds the same one. */
function receive(draft: GameDraft, team: Team, sender: Team, track: Track): void {
  const { game } = draft;
  const { name: contact, ally, transponder, kind, seen, estimate, vector, blasted } = track;
  const { name: by } = sender;
  const { reports = [] } = team;
  const lettered = contact !== track.vessel;
  const earlier = reports.find((report) => report.contact === contact && (report.by === by || !lettered));
  const names = namer(team);
  const name = earlier?.name ?? (lettered ? names.nameFor(reportKey({ by, contact })) : contact);
  const report = { name, by, contact, ally, transponder, kind, seen, estimate, vector, blasted };
  if (!earlier || earlier.seen <= seen) {
    draft.changeTeam(team.name, {
      reports: [...reports.filter((other) => other !== earlier), report],
      namesUsed: names.used(),
    });
  }

  // A captain renews its report every turn, and the sheet's row shows that well enough.
  if (sender.bot && earlier && isListed(earlier, game) && earlier.transponder === transponder) return;
  const [head] = sheetHeads(game, team);
  const where = head && `, ${fixText(fixFrom(head.position, reckonedPosition(report, game.turn)))} from ${head.name}`;
  announce(
    draft,
    team,
    by,
    name,
    `${transponder === 'hostile' ? ' (hostile)' : ''}${where ?? ''}, vector ${motionText(vector)}`,
  );
}

/** A team that has seen a contact destroyed can take back its report, if the ally still has that. */
function withdraw(draft: GameDraft, team: Team, { name: by }: Team, track: Track): void {
  const earlier = standingReport(draft.game, team, by, track.name);
  if (!earlier) return;
  const reports = team.reports?.map((report) => (report === earlier ? { ...report, destroyed: true } : report));
  draft.changeTeam(team.name, { reports });
  announce(draft, team, by, earlier.name, ' is destroyed');
}

export function passReport(draft: GameDraft, command: CommandOf<'report'>): Result<void> {
  const { game } = draft;
  const found = findTeam(game, command.from);
  if (!found.ok) return found;
  const sender = found.value;
  const own = checkNotReported(game, sender, command.contact, 'a team reports only its own contacts');
  if (!own.ok) return own;
  const listed = sender.tracks.filter(({ seen }) => isListed({ seen }, game));
  const track = findByName(listed, command.contact);
  if (!track) {
    const names = listed.map(({ name }) => name);
    const message = `${sender.name} has no contact called ${command.contact}.${didYouMean(command.contact, names)}`;
    return refuse('no-such-contact', message);
  }
  const allies = each(command.to, (name) => findTeam(game, name));
  if (!allies.ok) return allies;
  if (allies.value.length === 0 || allies.value.some((team) => team === sender || team.side !== sender.side)) {
    return refuse('not-an-ally', `${sender.name} can send reports only to its allies.`);
  }
  for (const team of distinct(allies.value)) (track.destroyed ? withdraw : receive)(draft, team, sender, track);
  return done;
}
