import { useState } from 'react';
import { partsText } from '../../shared/shipyard/bill';
import { compareDesigns } from '../../shared/shipyard/compare';
import { withDesignsAdded } from '../../shared/shipyard/refit';
import { stockFor, withItsLoad } from '../../shared/shipyard/stock-designs';
import { kindOf, type Design, type Yard } from '../../shared/vessels/design';
import { Dialog } from '../ui/dialog';

/** The yard's own designs, then every stock design that it does not have already. */
function withStock(yard: Yard): Yard {
  const stock = stockFor(yard.rules).map((design) => withItsLoad({ ...design, name: `Stock ${design.name}` }));
  return {
    ...yard,
    designs: stock.reduce((designs, more) => withDesignsAdded(designs, more).designs, [...yard.designs]),
  };
}

export function CompareDialog({ design, yard, onClose }: { design: Design; yard: Yard; onClose: () => void }) {
  const [market] = useState(() => withStock(yard));
  const rivals = market.designs.filter(
    (each) =>
      each.name !== design.name &&
      kindOf(each, yard.rules) === kindOf(design, yard.rules) &&
      (yard.designs.includes(each) || each.name.startsWith('Stock ')),
  );
  const [chosen, choose] = useState(0);
  const rival = rivals[chosen];
  return (
    <Dialog title="Compare two designs" onClose={onClose}>
      {rival ? (
        <table className="figures comparison">
          <thead>
            <tr>
              <td />
              <th className="num">{design.name}</th>
              <th className="num">
                <select
                  aria-label="Compare with"
                  value={chosen}
                  onChange={({ target }) => choose(Number(target.value))}
                >
                  {rivals.map(({ name }, index) => (
                    <option key={name} value={index}>
                      {name}
                    </option>
                  ))}
                </select>
              </th>
              <th className="num comparison-difference">Difference</th>
            </tr>
          </thead>
          <tbody>
            {compareDesigns(design, rival, market).map(({ label, texts, difference, better }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {texts.map((text, side) => (
                  <td key={side} className="num">
                    {side === better && <span className="badge good">better</span>} {text}
                  </td>
                ))}
                <td className="num muted comparison-difference">{difference}</td>
              </tr>
            ))}
            <tr>
              <th scope="row">Parts</th>
              <td className="muted comparison-parts">{partsText(design)}</td>
              <td className="muted comparison-parts">{partsText(rival)}</td>
              <td className="comparison-difference" />
            </tr>
          </tbody>
        </table>
      ) : (
        <p className="empty">There is no other design of this kind to compare it with.</p>
      )}
    </Dialog>
  );
}
