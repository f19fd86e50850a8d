import { useState } from 'react';
import { capitalised } from '../../../../shared/base/text/words';
import { EXPLAIN_TOPICS, type ExplainTopic, type Working } from '../../../../shared/control/explain/working';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { ask, client } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { useHistory } from '../../../control/live';
import { SelectField } from '../../../ui/field';
import { RefusalLine } from '../../../ui/refusal-line';
import { Tabs } from '../../../ui/tabs';
import { fieldProps } from '../../../workshop/bind';
import { teamNames, turnsBackFrom, VesselOptions } from '../common/choose';
import { Paragraphs } from '../common/paragraphs';
import { useSelection } from '../common/selection';
import { useToolRequest, type ToolProps } from '../common/tool';
import type route from '../../../../main/server/routes/explain';
import './explain.css';

const api = client<typeof route>('explain', 'quick');

function WorkingTable({ working: { title, lines, notes } }: { working: Working }) {
  return (
    <div className="explain-working">
      <h3>{title}</h3>
      <table>
        <tbody>
          {lines.map(({ what, how, value, total }, index) => (
            <tr key={index} data-total={total}>
              <th scope="row">{what}</th>
              <td className="muted" colSpan={value === undefined ? 2 : 1}>
                {how}
              </td>
              {value !== undefined && <td className="num">{value}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {notes && <Paragraphs lines={notes} />}
    </div>
  );
}

function Workings({ topic, vessel, team, turn }: { topic: ExplainTopic; vessel: string; team: string; turn: string }) {
  const query = { topic, vessel, ...(team && { team }), ...(turn && { turn }) };
  const answer = useAnswer(JSON.stringify(query), useHistory(), () => ask(api.index.$get({ query })));
  if (!answer?.ok) return <RefusalLine refusal={answer?.refusal} />;
  return answer.value.map((working, index) => <WorkingTable key={index} working={working} />);
}

export function Explain({ game }: ToolProps) {
  const request = useToolRequest('explain');
  const [asked, setAsked] = useState(() => {
    const selection = useSelection.getState();
    const figure = request ?? selection.figure;
    const vessel = findVessel(game, figure?.vessel ?? selection.vessel ?? '') ?? game.vessels[0];
    return { topic: figure?.topic ?? 'heading', vessel: vessel?.name ?? '', team: figure?.team ?? '', turn: '' };
  });
  const bind = fieldProps(asked, setAsked);
  return (
    <div className="stack explain">
      <div className="explain-question">
        <SelectField label="Vessel" {...bind('vessel')}>
          <VesselOptions game={game} />
        </SelectField>
        <SelectField label="As turn opened" none="Now" names={turnsBackFrom(game.turn)} {...bind('turn')} />
        {asked.topic === 'detection' && (
          <SelectField label="Seen by" none="Every team" names={teamNames(game)} {...bind('team')} />
        )}
      </div>
      <Tabs
        label="Figure"
        value={asked.topic}
        onChange={(topic) => setAsked({ ...asked, topic: topic as ExplainTopic })}
        tabs={EXPLAIN_TOPICS.map((topic) => ({
          id: topic,
          title: capitalised(topic),
          content: <Workings {...asked} topic={topic} team={topic === 'detection' ? asked.team : ''} />,
        }))}
      />
    </div>
  );
}
