import { blastShells } from '../../../../shared/control/room/choices';
import type { Game } from '../../../../shared/model/game/game';
import type { VesselState } from '../../../../shared/model/vessels/vessel';

export function BlastPreview({ game, torpedo }: { game: Game; torpedo: VesselState }) {
  return (
    <table className="desk-shells">
      <caption className="eyebrow">In range, for Control only</caption>
      <tbody>
        {blastShells(game, torpedo).map(({ within, effect, vessels }) => (
          <tr key={within}>
            <th scope="row">
              {within}k <small className="muted">{effect}</small>
            </th>
            <td>
              {vessels.length === 0 && <span className="muted">nobody</span>}
              {vessels.map(({ vessel, range }) => (
                <div key={vessel.name}>
                  {vessel.name}, {range}k{' '}
                  <span className={vessel.team === torpedo.team ? 'badge warn' : 'muted'}>
                    {vessel.team === torpedo.team ? 'its own' : vessel.team}
                  </span>
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
