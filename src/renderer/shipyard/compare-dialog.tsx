import { useState } from 'react';
import { partsText } from '../../shared/authoring/designs/bill';
import { compareDesigns } from '../../shared/authoring/designs/compare';
import { withDesignsAdded } from '../../shared/authoring/designs/refit';
import { stockFor, withItsLoad } from '../../shared/authoring/designs/stock-designs';
import { kindOf, type Design, type DesignSet } from '../../shared/model/vessels/design';
import { Choose } from '../ui/choose';
import { Dialog } from '../ui/dialog';
import type { DesignProps } from './parts-table';

function comparisonSet(design: Design, designSet: DesignSet): { withStock: DesignSet; rivals: Design[] } {
  let { designs } = designSet;
  const names = designs.map(({ name }) => name);
  for (const stock of stockFor(designSet.rules)) {
    const added = withDesignsAdded(designs, withItsLoad({ ...stock, name: `Stock ${stock.name}` }));
    designs = added.designs;
    names.push(...added.names.slice(0, 1));
  }
  const kind = kindOf(design, designSet.rules);
  const rivals = designs.filter(
    (each) => each !== design && names.includes(each.name) && kindOf(each, designSet.rules) === kind,
  );
  return { withStock: { ...designSet, designs }, rivals };
}

export function CompareDialog({ design, designSet, onClose }: DesignProps & { onClose: () => void }) {
  const { withStock, rivals } = comparisonSet(design, designSet);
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
                <Choose
                  aria-label="Compare with"
                  names={rivals.map(({ name }, index) => [index, name])}
                  value={chosen}
                  onChange={(index) => choose(Number(index))}
                />
              </th>
              <th className="num comparison-difference">Difference</th>
            </tr>
          </thead>
          <tbody>
            {compareDesigns(design, rival, withStock).map(({ label, texts, difference, better }) => (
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
