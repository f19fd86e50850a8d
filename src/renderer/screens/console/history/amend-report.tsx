import type { AmendReport, Effect } from '../../../../shared/control/amend/amendment';
import type { Difference } from '../../../../shared/control/amend/differences';
import { lostOrderLines, reprintText, unamendedWarning } from '../../../../shared/control/amend/report-text';
import { Paragraphs } from '../common/paragraphs';

interface DifferencesProps {
  differences: readonly Difference[];
  label: string;
  warnings?: readonly string[];
}

function Differences({ differences, label, warnings = [] }: DifferencesProps) {
  return (
    <div className="amend-differences" tabIndex={0} role="group" aria-label={label}>
      <Paragraphs className="warning" lines={warnings} />
      {differences.length === 0 ? (
        <p className="muted">No printed figure of the open turn changes.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th colSpan={2}>What changes</th>
              <th>Now</th>
              <th>Becomes</th>
            </tr>
          </thead>
          <tbody>
            {differences.map(({ of, figure, was, becomes }, index) => (
              <tr key={index}>
                <td>{of !== differences[index - 1]?.of && <strong>{of}</strong>}</td>
                <td className="muted">{figure}</td>
                <td className="muted">{was}</td>
                <td>{becomes}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function EffectOfMending({ effect, ...shown }: { effect: Effect } & Omit<DifferencesProps, 'differences'>) {
  return (
    <>
      <Differences differences={effect.differences} {...shown} />
      <p>
        <strong>{reprintText(effect)}</strong>
      </p>
    </>
  );
}

interface ReportProps {
  report: AmendReport;
  accept: (how: 'rewrite' | 'from-now-on', effect: Effect) => void;
}

/** The two ways to mend, side by side. */
export function Report({ report, accept }: ReportProps) {
  const { turn, cards, warnings, rewrite, fromNowOn, unamended } = report;
  return (
    <>
      <div>
        {cards.map(({ vessel, was, becomes }) => (
          <p key={vessel}>
            <strong>{vessel}</strong> <span className="muted">was</span> {was}{' '}
            <span className="muted">and becomes</span> {becomes}
          </p>
        ))}
        <Paragraphs className="warning" lines={warnings} />
      </div>
      {unamended && (
        <section className="stack card amend-unamended" role="alert">
          <p className="warning">{unamendedWarning(turn)}</p>
          <Differences
            differences={unamended.differences}
            label="What changes with no correction"
            warnings={lostOrderLines(unamended)}
          />
        </section>
      )}
      <div className="amend-ways">
        <section className="stack card" aria-label="Rewrite the history">
          <p className="muted">All that was done since is done again, with the same dice.</p>
          <EffectOfMending effect={rewrite} label="What rewriting changes" warnings={lostOrderLines(rewrite)} />
          <button className="primary" onClick={() => accept('rewrite', rewrite)}>
            Rewrite the history
          </button>
        </section>
        <section className="stack card" aria-label="Correct from now on">
          <p className="muted">Past shots and contacts stand. The vessel and its releases go where they should be.</p>
          {fromNowOn.ok ? (
            <EffectOfMending effect={fromNowOn.value} label="What correcting from now on changes" />
          ) : (
            <p className="grow">{fromNowOn.refusal.message}</p>
          )}
          <button disabled={!fromNowOn.ok} onClick={() => fromNowOn.ok && accept('from-now-on', fromNowOn.value)}>
            Correct from now on
          </button>
        </section>
      </div>
    </>
  );
}
