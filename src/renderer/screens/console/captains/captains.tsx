import { useState } from 'react';
import type route from '../../../../main/server/routes/captains';
import { ok } from '../../../../shared/base/core/result';
import type { Outcome } from '../../../../shared/model/game/history';
import { ask, client, uniqueKey } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { usePressGuard } from '../../../ui/press-guard';
import { RefusalLine } from '../../../ui/refusal-line';
import { useRoom } from '../common/room';
import type { ToolProps } from '../common/tool';
import { NewsToTell } from '../desk/news-to-tell';
import { Appointments } from './appointments';
import { DraftList } from './draft-list';
import './captains.css';

const api = client<typeof route>('captains');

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
  const { held, queue } = useRoom();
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
  const armed = shouts.length > 0;
  return (
    <div className="stack" {...guard}>
      {armed && (held || queue.length > 0) && (
        <p className="warning">
          {held ? 'Weapons are held' : 'Shouts are waiting at the desk'}, and these would go ahead of the teams' own.
        </p>
      )}
      {armed && (
        <DraftList
          game={game}
          title="Declarations"
          noun="declaration"
          lines={shouts}
          draftKey={draftKey}
          first
          onAccepted={onDeclared}
        />
      )}
      {cards.length > 0 && (
        <DraftList
          key={String(armed)}
          game={game}
          title="Cards"
          noun="card"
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

export default function Captains({ game, close }: ToolProps) {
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
