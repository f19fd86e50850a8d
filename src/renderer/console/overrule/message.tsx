import { useState, type FormEvent } from 'react';
import type { Refusal } from '../../../shared/result';
import { uniqueKey } from '../../link/api';
import { send } from '../../link/send';
import { Field } from '../../ui/field';
import { Key } from '../../ui/key';
import { toast } from '../../ui/toast';
import { ChooseTeam } from '../choose';
import type { ToolProps } from '../tool';
import { teamInView } from './team-in-view';

export function Message({ game, close }: ToolProps) {
  const [team, setTeam] = useState(() => teamInView(game));
  const [text, setText] = useState('');
  const [key] = useState(uniqueKey);
  const [refusal, setRefusal] = useState<Refusal>();
  const teams = game.teams.map(({ name }) => name);
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    const messages = (team ? [team] : teams).map((to) => ({ type: 'message', team: to, text }) as const);
    const answer = await send(messages, { key });
    if (!answer.ok) return setRefusal(answer.refusal);
    toast(`The message is on the sheets of ${team || 'every team'}.`);
    close();
  };
  return (
    <form className="stack" onSubmit={(event) => void submit(event)}>
      <Field label="To">
        <ChooseTeam game={game} none="Every team" value={team} onChange={setTeam} />
      </Field>
      <Field label="Message" hint="It goes onto the team's present and next sheets." refusal={refusal}>
        <input autoComplete="off" value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
      <div className="dialog-actions">
        <button className="primary">
          Send <Key>Enter</Key>
        </button>
      </div>
    </form>
  );
}
