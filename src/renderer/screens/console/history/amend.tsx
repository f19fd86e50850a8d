import { useRef, useState } from 'react';
import type route from '../../../../main/server/routes/amend';
import { ok, refusalIn, type Refusal } from '../../../../shared/base/core/result';
import type { Effect } from '../../../../shared/control/amend/amendment';
import { reprintText } from '../../../../shared/control/amend/report-text';
import { ask, client } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { control, useHistory } from '../../../control/live';
import { Field, SelectField } from '../../../ui/field';
import { Key } from '../../../ui/key';
import { RefusalLine } from '../../../ui/refusal-line';
import { turnsBackFrom } from '../common/choose';
import { useSelection } from '../common/selection';
import type { ToolProps } from '../common/tool';
import { printPages } from '../print/print';
import { Report } from './amend-report';

const api = client<typeof route>('amend', 'slow');

const preview = (turn: string, text: string) =>
  control.afterCards(() => ask(api.preview.$post({ json: { turn: Number(turn), text } })));

function Amended({ effect, close }: { effect: Effect; close: () => void }) {
  return (
    <div className="stack">
      <p role="status">Amended. {reprintText(effect)} Undo takes it back.</p>
      <div className="dialog-actions">
        {effect.reprint.length > 0 && (
          <button
            className="primary"
            autoFocus
            onClick={() => void printPages({ kind: 'sheets', teams: [...effect.reprint], due: true })}
          >
            Reprint them
          </button>
        )}
        <button autoFocus={effect.reprint.length === 0} onClick={close}>
          Done
        </button>
      </div>
    </div>
  );
}

function Correction({ game, close }: ToolProps) {
  const [turn, setTurn] = useState(String(game.turn - 1));
  const [chosen, choose] = useState(() => useSelection.getState().vessel);
  const [edited, setEdited] = useState<string>();
  const [shown, setShown] = useState<Awaited<ReturnType<typeof preview>>>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [amended, setAmended] = useState<Effect>();
  const edits = useRef(0);
  const isAccepting = useRef(false);

  const cards = useAnswer(turn, useHistory().steps[0]?.id, () => ask(api.cards.$get({ query: { turn } })));
  const vessels = cards?.ok ? cards.value : [];
  const vessel = vessels.find(({ name }) => name === chosen) ?? vessels[0];
  const text = edited ?? (vessel ? `${vessel.name}: ${vessel.card ?? ''}` : '');

  // Accepting sends the text as it stands, so an edit clears the report on the earlier text.
  const edit = (next?: string) => {
    edits.current++;
    setEdited(next);
    setShown(undefined);
    setRefusal(undefined);
  };
  const look = async () => {
    const asked = edits.current;
    setEdited(text);
    const answer = await preview(turn, text);
    if (asked === edits.current) setShown(answer);
  };
  const accept = async (seen: string, how: 'rewrite' | 'from-now-on', effect: Effect) => {
    if (isAccepting.current) return;
    isAccepting.current = true;
    const answer = await control.makeStep(async (key) => {
      const step = await ask(api.index.$post({ json: { turn: Number(turn), text, how, seen, key } }));
      return step.ok ? ok({ step: step.value }) : step;
    });
    if (answer.ok) return setAmended(effect);
    isAccepting.current = false;
    setRefusal(answer.refusal);
    await look();
  };

  if (amended) return <Amended effect={amended} close={close} />;
  return (
    <div className="stack">
      <div className="amend-question">
        <SelectField
          label="Turn"
          names={turnsBackFrom(game.turn - 1)}
          value={turn}
          onChange={(next) => {
            setTurn(next);
            edit();
          }}
        />
        <SelectField
          label="Vessel"
          names={vessels.map(({ name }) => name)}
          value={vessel?.name ?? ''}
          onChange={(next) => {
            choose(next);
            edit();
          }}
        />
        <Field
          label="The card as it should have been"
          hint="Each line replaces a whole card. Shift+Enter adds a line for another vessel."
        >
          <textarea
            rows={text.split('\n').length}
            spellCheck={false}
            value={text}
            onChange={(event) => edit(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey) return;
              event.preventDefault();
              void look();
            }}
          />
        </Field>
        <button onClick={() => void look()}>
          Show what changes <Key>Enter</Key>
        </button>
      </div>
      <RefusalLine refusal={refusalIn(shown) ?? refusalIn(cards) ?? refusal} />
      {shown?.ok && (
        <Report report={shown.value.report} accept={(how, effect) => void accept(shown.value.seen, how, effect)} />
      )}
    </div>
  );
}

export const Amend = (props: ToolProps) =>
  props.game.turn > 1 ? (
    <Correction {...props} />
  ) : (
    <p className="empty">No turn has been resolved yet. Enter the right card as usual.</p>
  );
