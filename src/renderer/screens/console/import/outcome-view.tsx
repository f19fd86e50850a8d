import { findNamed } from '../../../../shared/base/core/names';
import { missingText, type CardsOutcome, type ResultingCard } from '../../../../shared/control/orders/cards-outcome';
import type { Team } from '../../../../shared/model/game/game';
import { TeamTag } from '../../../ui/team-tag';
import { Warnings } from '../common/paragraphs';
import './outcome.css';

const MOST_CARDS = 500;

export function CardRow({ card: { vessel, card, changes, warnings }, team }: { card: ResultingCard; team?: Team }) {
  return (
    <li>
      <div className="row">
        <strong className="clip">{vessel}</strong>
        <span className="grow" />
        {team && <TeamTag team={team} />}
      </div>
      <p>{card ?? 'No card'}</p>
      <p className={changes[0] === 'unchanged' ? 'muted' : 'good'}>{changes.join('; ')}</p>
      <Warnings lines={warnings} />
    </li>
  );
}

/** The card that each vessel will end up with, and who has still to give orders. */
export function OutcomeView({ outcome: { cards, missing }, teams }: { outcome: CardsOutcome; teams: readonly Team[] }) {
  return (
    <>
      {cards.length > 0 && (
        <section className="outcome">
          <h3>Cards, as they will stand</h3>
          <ul>
            {cards.slice(0, MOST_CARDS).map((card) => (
              <CardRow key={card.vessel} card={card} team={findNamed(teams, card.team)} />
            ))}
            {cards.length > MOST_CARDS && <li className="muted">And {cards.length - MOST_CARDS} more.</li>}
          </ul>
        </section>
      )}
      <section className="outcome">
        <h3>No orders yet</h3>
        <ul>
          {missing.map((each) => (
            <li key={each.team}>
              <strong>{each.team}:</strong> <span className={each.isWholeTeam ? 'warn' : ''}>{missingText(each)}</span>
            </li>
          ))}
          {missing.length === 0 && <li className="muted">Every ship has a card.</li>}
        </ul>
      </section>
    </>
  );
}
