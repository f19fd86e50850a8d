import { takesCard } from '../../shared/team/station/cards';
import { HandIn } from './common/hand-in';
import { useEntries, usePlanned, useStation } from './common/use-station';
import { VesselCard } from './vessel-card';

export function CardsPage() {
  const { view } = useStation();
  const entries = useEntries();
  const planned = usePlanned();
  const vessels = view.vessels.filter(takesCard);
  if (view.ending || vessels.length === 0) return <p className="empty">There are no cards to fill in.</p>;
  return (
    <div className="station-cards">
      <div className="station-page stack">
        {vessels.map((vessel, index) => (
          <VesselCard key={vessel.name} vessel={vessel} entries={entries} planned={planned} startsOpen={index === 0} />
        ))}
      </div>
      <HandIn />
    </div>
  );
}
