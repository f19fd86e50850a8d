import { useState, type SubmitEvent } from 'react';
import { uniqueKey } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { control } from '../../../control/live';
import { Field, TextField } from '../../../ui/field';
import { Key } from '../../../ui/key';
import { toast } from '../../../ui/toast';
import { ChooseTeam } from '../common/choose';
import { useDraft } from '../common/draft';
import type { ToolProps } from '../common/tool';
import { teamInView } from './team-in-view';

export function Message({ game, close }: ToolProps) {
  // A message that is sent again keeps its key, and so acts once. An edit gives it a new key.
  const [blank] = useState(() => ({ team: teamInView(game), text: '', key: uniqueKey() }));
  const [{ team, text, key } = blank, setMessage] = useDraft<typeof blank>('message');
  const change = (changed: { team?: string; text?: string }) =>
    setMessage({ team, text, ...changed, key: uniqueKey() });
  const [refusal, attempt] = useAttempt();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const teams = team ? [team] : game.teams.map(({ name }) => name);
    const messages = teams.map((to) => ({ type: 'message', team: to, text }) as const);
    attempt(
      () => control.send(messages, { key }),
      () => {
        toast(`The message is on the sheets of ${team || 'every team'}.`);
        setMessage(undefined);
        close();
      },
    );
  };
  return (
    <form className="stack" onSubmit={submit}>
      <Field label="To">
        <ChooseTeam game={game} none="Every team" value={team} onChange={(to) => change({ team: to })} />
      </Field>
      <TextField
        label="Message"
        hint="It goes onto the team's present and next sheets."
        refusal={refusal}
        value={text}
        onChange={(typed) => change({ text: typed })}
      />
      <div className="dialog-actions">
        <button className="primary">
          Send <Key>Enter</Key>
        </button>
      </div>
    </form>
  );
}
