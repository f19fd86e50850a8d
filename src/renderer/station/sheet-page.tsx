import { Fragment, useMemo, useRef, useState } from 'react';
import { fromTo } from '../../shared/base/core/lists';
import { ok, refusalIn, type Refusal } from '../../shared/base/core/result';
import type { TeamView } from '../../shared/model/team/team-view';
import { OUTLOOK_LABELS, outlookText, warnsOfDanger } from '../../shared/team/sheet/outlook';
import { objectiveLines } from '../../shared/team/sheet/results';
import { sectionsOf, type SheetSection } from '../../shared/team/sheet/sections';
import type { OutlookLine } from '../../shared/team/sheet/sheet';
import { sheetsOf } from '../../shared/team/sheet/sheets-of';
import { Choose } from '../ui/choose';
import { RefusalLine } from '../ui/refusal-line';
import { useStation } from './common/use-station';
import './sheet-page.css';

function SheetSection({ section: { kind, title, rows, phrases, dangers } }: { section: SheetSection }) {
  return (
    <section className="station-section" data-kind={kind}>
      <h2 className="eyebrow">{title}</h2>
      <ul>
        {rows.map(([first = '', ...rest], index) => (
          <li key={index} data-danger={dangers?.[index]}>
            {(phrases?.[index] ?? [first]).map((phrase) => (
              <Fragment key={phrase}>
                <span className="station-sentence">{phrase}</span>{' '}
              </Fragment>
            ))}
            {rest.some(Boolean) && <small className="muted">{rest.filter(Boolean).join(' · ')}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Outlook({ lines }: { lines: readonly OutlookLine[] }) {
  return (
    <dl className="sheet-outlook">
      {lines.map((line) => (
        <div key={line.topic} data-danger={warnsOfDanger(line)}>
          <dt className="eyebrow">{OUTLOOK_LABELS[line.topic]}</dt>
          <dd>{outlookText(line)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Briefing({ view }: { view: TeamView }) {
  const rows = [...view.briefing.split('\n'), ...objectiveLines(view)].filter(Boolean).map((line) => [line]);
  return rows.length > 0 && <SheetSection section={{ kind: 'news', title: 'Briefing', columns: [], rows }} />;
}

/** The contact sheet of the open turn, or of an earlier one as it opened. */
export function SheetPage() {
  const { view, corrected, link, byHand } = useStation();
  const [earlier, setEarlier] = useState<TeamView>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [ship, setShip] = useState<string>();
  const wanted = useRef(view.turn);
  const shown = earlier ?? view;
  const sheets = useMemo(() => sheetsOf(shown, earlier ? {} : { corrected }), [shown, earlier, corrected]);
  const sheet = sheets.find((each) => each.ship === ship) ?? sheets[0];
  const turns = fromTo(byHand?.firstTurn ?? 1, view.turn).reverse();

  async function show(turn: number) {
    wanted.current = turn;
    const answer = turn === view.turn ? ok(undefined) : await link.sheetOf(turn);
    // A slow answer must not put an old sheet over the one that was chosen since.
    if (wanted.current !== turn) return;
    setRefusal(refusalIn(answer));
    if (answer.ok) setEarlier(answer.value);
  }

  return (
    <div className="station-page stack">
      {(view.turn > 1 || sheets.length > 1) && (
        <div className="row">
          {sheets.length > 1 && (
            <Choose
              className="grow"
              aria-label="Ship"
              names={sheets.map((each) => each.ship)}
              value={sheet?.ship}
              onChange={setShip}
            />
          )}
          <Choose
            className="grow"
            aria-label="Turn"
            names={turns.map((turn) => [turn, turn === view.turn ? `Turn ${turn}, now` : `Turn ${turn}`])}
            value={shown.turn}
            onChange={(turn) => void show(Number(turn))}
          />
        </div>
      )}
      <RefusalLine refusal={refusal} />
      {earlier && (
        <p className="warning">
          <strong>An old sheet.</strong> This is how turn {earlier.turn} opened.
        </p>
      )}
      {sheet ? (
        sectionsOf(sheet).map((section, index) =>
          section.kind === 'outlook' ? (
            <Outlook key={index} lines={sheet.outlook} />
          ) : (
            <SheetSection key={index} section={section} />
          ),
        )
      ) : (
        <p className="empty">Your team has no vessel.</p>
      )}
      <Briefing view={shown} />
    </div>
  );
}
