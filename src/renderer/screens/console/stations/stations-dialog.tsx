import { RefusalLine } from '../../../ui/refusal-line';
import { Tabs } from '../../../ui/tabs';
import type { ToolProps } from '../common/tool';
import { ProposalsPage } from './proposals-page';
import { MessagesPage } from './messages-page';
import { RefereesPage } from './referees-page';
import { SlipsPage } from './slips-page';
import { useOverview } from './use-overview';
import './stations.css';

export default function StationsDialog({ game }: ToolProps) {
  const { overview, refusal, change } = useOverview();
  if (!overview) return <p className="empty">Asking who is connected…</p>;
  const page = { overview, change };
  const waiting = overview.teams
    .flatMap(({ proposals }) => proposals)
    .filter(({ state }) => state === 'waiting').length;
  const designs = <>Designs {waiting > 0 && <span className="badge warn">{waiting} waiting</span>}</>;
  const tabs = [
    { id: 'slips', title: 'Slips', content: <SlipsPage {...page} /> },
    { id: 'messages', title: 'Messages', content: <MessagesPage game={game} /> },
    { id: 'designs', title: designs, content: <ProposalsPage game={game} {...page} /> },
    { id: 'referees', title: 'Referees', content: <RefereesPage {...page} /> },
  ];
  return (
    <>
      <RefusalLine refusal={refusal} />
      <Tabs label="Stations" tabs={tabs} className="dialog-tabs stations" />
    </>
  );
}
