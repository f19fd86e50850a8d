import type { Warning } from '../../../../shared/model/vessels/move';

/** Cards already entered that a declaration or an overrule has spoilt. */
export const CardsToCheck = ({ warnings }: { warnings: readonly Warning[] }) =>
  warnings.map(({ vessel, message }) => (
    <p key={vessel + message} className="warning">
      <strong>Check {vessel}'s card.</strong> {message}
    </p>
  ));
