import type { Declaration } from '../../../../shared/model/orders/card';

const declaredText = (declaration: Declaration): string =>
  declaration.type === 'fire'
    ? `${declaration.vessel}: FIRE LASER! at ${declaration.target}, with ${declaration.energy ?? 'the least'} energy`
    : `${declaration.vessel}: DETONATE!`;

export const allOf = (count: number): string => (count === 2 ? 'both' : `all ${count}`);

export const VolleyList = ({ declarations }: { declarations: readonly Declaration[] }) => (
  <ol className="desk-declared" aria-label="Declared">
    {declarations.map((declaration, index) => (
      <li key={index}>{declaredText(declaration)}</li>
    ))}
  </ol>
);
