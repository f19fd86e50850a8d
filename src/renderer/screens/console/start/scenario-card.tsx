import { counted } from '../../../../shared/base/text/words';
import type { Scenario } from '../../../../shared/model/scenario/scenario';

const CHART = 80;

function Chart({ scenario }: { scenario: Scenario }) {
  const marks = [
    ...scenario.landmarks.map(({ position }) => ({ position, colour: undefined })),
    ...scenario.teams.flatMap(({ vessels, colour }) => vessels.map(({ position }) => ({ position, colour }))),
  ];
  const middle = (axis: 0 | 1) => {
    const figures = marks.map(({ position }) => position[axis]);
    return (Math.min(...figures) + Math.max(...figures)) / 2;
  };
  const [x, y] = [middle(0), middle(1)];
  const scale = 38 / Math.max(1, ...marks.map(({ position }) => Math.hypot(position[0] - x, position[1] - y)));
  return (
    <svg width={CHART} height={CHART} viewBox="-48 -48 96 96" aria-hidden>
      <circle r="47" fill="var(--bg)" stroke="var(--line)" />
      <path d="M-47 0H47M0-47V47M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0" fill="none" stroke="var(--line)" />
      {marks.map(({ position, colour }, index) => (
        <circle
          key={index}
          cx={(position[0] - x) * scale}
          cy={(y - position[1]) * scale}
          r={colour ? 2.4 : 3.4}
          fill={colour ?? 'none'}
          stroke="var(--muted)"
          strokeWidth={colour ? 0.4 : 1}
        />
      ))}
    </svg>
  );
}

export function ScenarioCard({ scenario, onStart }: { scenario: Scenario; onStart: () => void }) {
  const { name, description, teams } = scenario;
  const figures = [counted(teams.length, 'team'), counted(teams.flatMap(({ vessels }) => vessels).length, 'vessel')];
  return (
    <button className="scenario" onClick={onStart}>
      <Chart scenario={scenario} />
      <span className="scenario-words">
        <span className="scenario-title">
          <strong className="clip">{name}</strong> <span className="muted">{figures.join(', ')}</span>
        </span>
        <span className="scenario-about" title={description}>
          {description}
        </span>
      </span>
    </button>
  );
}
