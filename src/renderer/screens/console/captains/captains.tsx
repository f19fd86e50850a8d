import { useState } from 'react';
import type route from '../../../../main/server/routes/captains';
import { ok, refusalText } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import type { Game } from '../../../../shared/model/game/game';
import type { Outcome } from '../../../../shared/model/game/history';
import { CAPTAINS, MANNERS } from '../../../../shared/model/names/choices';
import { ask, client, uniqueKey } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { control } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { usePressGuard } from '../../../ui/press-guard';
import { RefusalLine } from '../../../ui/refusal-line';
import { TeamTag } from '../../../ui/team-tag';
import { toast } from '../../../ui/toast';
import { useRoom } from '../common/room';
import type { ToolProps } from '../common/tool';
import { NewsToTell } from '../desk/news-to-tell';
import { DraftList } from './draft-list';
import './captains.css';

const api = client<typeof route>('captains', 'slow');

const CHOICES = CAPTAINS.map((captain) => [captain, `${captain}: ${MANNERS[captain]}`] as const);

async function appoint(team: string, chosen: string): Promise<void> {
  const sent = await control.send({ type: 'captain', team, bot: CAPTAINS.find((captain) => captain === chosen) });
  if (!sent.ok) toast(refusalText(sent.refusal), 'danger');
}

function Appointments({ teams }: Pick<Game, 'teams'>) {
  return (
    <section className="captains-teams" aria-label="Who plays each team">
      {teams.map((team) => (
        <label key={team.name}>
          <TeamTag team={team} />
          <Choose
            none="Its players"
            names={CHOICES}
            value={team.bot ?? ''}
            onChange={(bot) => void appoint(team.name, bot)}
          />
        </label>
      ))}
    </section>
  );
}

async function fetchDrafts() {
  const lines = await ask(api.drafts.$get());
  return lines.ok ? ok({ lines: lines.value, draftKey: uniqueKey() }) : lines;
}

interface DraftsProps extends ToolProps {
  /** Declarations have been accepted since the dialog opened. */
  accepted: boolean;
  onDeclared: (outcome: Outcome) => void;
}

function Drafts({ game, close, accepted, onDeclared }: DraftsProps) {
  // The drafts are made again whenever the game changes, so that cards allow for the shots just fired.
  const drafts = useAnswer('drafts', game, fetchDrafts);
  const { held, queue, captainsAt } = useRoom();
  // Once the declarations are accepted, the cards' button takes the focus.
  const guard = usePressGuard(accepted && drafts?.ok && drafts.value.draftKey);
  if (!game.teams.some(({ bot }) => bot)) {
    return <p className="empty">Hand a team to a captain, and it drafts that team's orders from its sheets alone.</p>;
  }
  if (!drafts) return null;
  if (!drafts.ok) return <RefusalLine refusal={drafts.refusal} />;
  const { lines, draftKey } = drafts.value;
  if (lines.length === 0) return <p className="empty">The captains have nothing more to order this turn.</p>;
  const shouts = lines.filter(({ type }) => type === 'declaration');
  const cards = lines.filter(({ type }) => type === 'card');
  // A captain never goes ahead of a shout that is waiting, nor of the time that the teams have been given.
  const mustQueue = queue.length > 0 || captainsAt !== undefined;
  const armed = shouts.length > 0 && !mustQueue;
  return (
    <div className="stack" {...guard}>
      {armed && held && (
        <p className="warning">
          Weapons are held, and these would go ahead of the teams' own. Call weapons free, and they join the queue at
          the desk instead.
        </p>
      )}
      {shouts.length > 0 && mustQueue && (
        <p className="warning">
          The captains have {counted(shouts.length, 'declaration')} to make. Clear the desk first, so that their cards
          allow for the energy spent.
        </p>
      )}
      {armed && (
        <DraftList game={game} type="declaration" lines={shouts} draftKey={draftKey} first onAccepted={onDeclared} />
      )}
      {cards.length > 0 && (
        <DraftList
          key={String(armed)}
          game={game}
          type="card"
          lines={cards}
          draftKey={draftKey}
          first={!armed}
          onAccepted={close}
        />
      )}
      <p className="muted">Edit a line in the text form of the orders, or empty it to drop it.</p>
    </div>
  );
}

export default function CaptainsTool({ game, close }: ToolProps) {
  const [declared, setDeclared] = useState<Outcome>();
  const listening = game.teams.filter(({ bot }) => !bot).map(({ name }) => name);
  const told = declared?.told.filter(({ team }) => listening.includes(team)) ?? [];
  return (
    <div className="captains">
      <div className="stack">
        <Appointments teams={game.teams} />
        {told.length > 0 && <h3 className="eyebrow">Read to each team</h3>}
        <NewsToTell game={game} told={told} />
      </div>
      <Drafts game={game} close={close} accepted={declared !== undefined} onDeclared={setDeclared} />
    </div>
  );
}
