import { useState } from 'react';
import type { OwnVessel } from '../../../shared/model/team/team-view';
import { bridgeNews } from '../../../shared/team/bridge/bridge-news';
import type { Sheet } from '../../../shared/team/sheet/sheet';

/** A phone has room for the three lines that matter most. A press lays the rest over the plot. */
export function Threats({ sheet, ship }: { sheet: Sheet; ship: OwnVessel }) {
  const [open, setOpen] = useState(false);
  const lines = bridgeNews(sheet, ship);
  return (
    <div className="bridge-threats" data-open={open} data-danger={lines.some(({ danger }) => danger)}>
      <div role="status" aria-label="Threats and news" tabIndex={0} onClick={() => setOpen(!open)}>
        {lines.map(({ text, danger }, index) => (
          <p key={index} className={danger ? 'danger' : undefined}>
            {text}
          </p>
        ))}
      </div>
      <button data-repeats aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? 'Less' : `All ${lines.length}`}
      </button>
    </div>
  );
}
