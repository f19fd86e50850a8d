import { ask } from '../../../api/api';
import { usePressGuard } from '../../../ui/press-guard';
import { stationsApi, type StationsPageProps } from './use-overview';

export function RefereesPage({ overview: { referees, origin, lan }, change }: StationsPageProps) {
  return (
    <div className="stack" {...usePressGuard(referees.join())}>
      <p>
        A second referee opens <code>{origin}</code> on their own laptop, and types a Control code. Whoever has one sees
        the whole truth and can change it.
      </p>
      {!lan && <p className="warning">The local network is off, so no other machine can join.</p>}
      {referees.map((code) => (
        <div key={code} className="card row">
          <code className="stations-code grow">{code}</code>
          <button onClick={() => change(ask(stationsApi.referees.revoke.$post({ json: { code } })))}>Revoke</button>
        </div>
      ))}
      <div>
        <button onClick={() => change(ask(stationsApi.referees.$post()))}>New Control code</button>
      </div>
    </div>
  );
}
