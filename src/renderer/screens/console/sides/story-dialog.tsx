import { useState } from 'react';
import { readFigure } from '../../../../shared/base/text/figures';
import { MAX_REASON_LENGTH } from '../../../../shared/model/game/overrule';
import { POINTS } from '../../../../shared/model/scenario/story';
import { hasStory, resultsOf } from '../../../../shared/view/debrief';
import { useAttempt } from '../../../api/use-attempt';
import { CampaignRecord, ScoreTable } from '../../../board/score-table';
import { control } from '../../../control/live';
import { SelectField, TextField } from '../../../ui/field';
import { RefusalLine } from '../../../ui/refusal-line';
import { fieldProps } from '../../../workshop/bind';
import { teamNames } from '../common/choose';
import type { ToolProps } from '../common/tool';
import { EventList } from './events';
import { Sides } from './sides';
import './story.css';

function AwardForm({ game }: Pick<ToolProps, 'game'>) {
  const teams = teamNames(game);
  const [typed, setTyped] = useState({ team: teams[0] ?? '', points: '', reason: '' });
  const bind = fieldProps(typed, setTyped);
  const [refusal, attempt] = useAttempt();
  const send = async () => {
    const points = readFigure(typed.points.trim(), 'An award', POINTS);
    return points.ok ? control.send({ ...typed, type: 'award', points: points.value }) : points;
  };
  const submit = () => attempt(send, () => setTyped(({ team }) => ({ team, points: '', reason: '' })));
  return (
    <form className="stack" aria-label="Award points" onSubmit={submit}>
      <div className="story-award">
        <SelectField label="Team" names={teams} {...bind('team')} />
        <TextField label="Points" required {...bind('points')} />
        <TextField label="Reason, shown at the end" required maxLength={MAX_REASON_LENGTH} {...bind('reason')} />
        <button>Award</button>
      </div>
      <RefusalLine refusal={refusal} />
    </form>
  );
}

export default function StoryDialog({ game }: ToolProps) {
  return (
    <div className="story">
      <section className="stack">
        <h2 className="eyebrow">Events</h2>
        <EventList game={game} />
        {game.campaign && <CampaignRecord results={resultsOf(game)} />}
      </section>
      <section className="stack">
        <h2 className="eyebrow">{game.ending ? 'Final score' : 'Score, which the teams see only at the end'}</h2>
        {hasStory(game) && <ScoreTable results={resultsOf(game)} />}
        <AwardForm game={game} />
        <Sides game={game} />
      </section>
    </div>
  );
}
