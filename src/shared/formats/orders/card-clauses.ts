import { WHOLE_CARD } from '../../model/orders/card';
import { ambiguous, either, OFF, phrase, type Clause, type Phrase } from './phrase';

const keep: Clause = (_scanner, draft) => draft.write({ keep: true });
const stopKeeping: Clause = (_scanner, draft) => draft.unwrite('keep');

const LAST_TURN = "(?:last|previous) (?:turn|time)(?:['’]s (?:orders?|card))?";

/** Orders about the card as a whole. */
export const CARD_PHRASES: readonly Phrase[] = [
  phrase('keep(?::? yes)?', either(OFF, stopKeeping, keep)),
  phrase(
    `(?:same|repeats?)(?: orders?| card)?(?: again)?(?:(?: as| from)? ${LAST_TURN}| as before)?|as ${LAST_TURN}`,
    (_scanner, draft) => draft.repeat(),
  ),
  phrase('(?:keeps? |continues? (?:to )?)?(?:coast|drift)(?:s|ing)?|do(?:es)? nothing|no orders', (_scanner, draft) =>
    draft.erase(...WHOLE_CARD),
  ),
  phrase('clear(?: (?:the |all )?(?:card|orders))?|cancel (?:all )?orders', (_scanner, draft) => draft.clear()),
  phrase('no changes?|unchanged|as before|carry on', ambiguous('same', 'coast')),
  phrase('keeps? (?:on )?(?:burning|accelerating|scanning|going)', ambiguous('same')),
];
