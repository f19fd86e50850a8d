import { useState } from 'react';
import { RefusalLine } from '../../../ui/refusal-line';
import { Tabs } from '../../../ui/tabs';
import { useUnreadSenders } from '../common/message-log';
import { useToolRequest, type ToolProps } from '../common/tool';
import { ProposalsPage } from './proposals-page';
import { MessagesPage } from './messages-page';
import { RefereesPage } from './referees-page';
import { SlipsPage } from './slips-page';
import { useOverview } from './use-overview';
import './stations.css';

export default function StationsDialog({ game }: ToolProps) {
  const { overview, refusal, change } = useOverview();
  const [tab, setTab] = useState<string>(useToolRequest('stations') ?? 'slips');
  const unread = useUnreadSenders(game).length > 0;
  if (!overview) return <p className="empty">Asking who is connected…</p>;
  const page = { overview, change };
  const waiting = overview.teams
    .flatMap(({ proposals }) => proposals)
    .filter(({ state }) => state === 'waiting').length;
  const designs = <>Designs {waiting > 0 && <span className="badge warn">{waiting} waiting</span>}</>;
  const messages = <>Messages {unread && <span className="badge warn">unread</span>}</>;
  const tabs = [
    { id: 'slips', title: 'Slips', content: <SlipsPage {...page} /> },
    { id: 'messages', title: messages, content: <MessagesPage game={game} /> },
    { id: 'designs', title: designs, content: <ProposalsPage game={game} {...page} /> },
    { id: 'referees', title: 'Referees', content: <RefereesPage {...page} /> },
  ];
  return (
    <>
      <RefusalLine refusal={refusal} />
      <Tabs label="Stations" tabs={tabs} value={tab} onChange={setTab} className="dialog-tabs stations" />
    </>
  );
}
