import { adviceOnScenario } from '../../../shared/authoring/scenarios/scenario-advice';
import { placementsOf } from '../../../shared/authoring/scenarios/scenario-edits';
import type { Result } from '../../../shared/base/core/result';
import { counted } from '../../../shared/base/text/words';
import type { Scenario } from '../../../shared/model/scenario/scenario';
import { sidesOf } from '../../../shared/model/scenario/sides';
import type { EditorPageProps } from '../../workshop/draft';

export function Readiness({ draft, checked }: EditorPageProps & { checked: Result<Scenario> }) {
  const advice = adviceOnScenario(draft);
  const counts = [
    counted(draft.teams.length, 'team'),
    counted(sidesOf(draft.teams).length, 'side'),
    counted(placementsOf(draft).length, 'vessel'),
  ];
  return (
    <footer className="row readiness">
      <p className="row grow" role="status" aria-label="Readiness">
        {checked.ok ? <span className="badge good">Ready</span> : <span className="badge danger">Not ready</span>}
        <span>{checked.ok ? counts.join(', ') : checked.refusal.message}</span>
        {checked.ok && advice[0] && (
          <span className="warn clip">
            Unwise: {advice[0].message} {advice.length > 1 && `(and ${advice.length - 1} more)`}
          </span>
        )}
      </p>
      <span className="muted">This browser keeps the draft</span>
    </footer>
  );
}
