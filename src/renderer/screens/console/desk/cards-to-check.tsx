import type { Warning } from '../../../../shared/model/vessels/move';

export const CardsToCheck = ({ warnings }: { warnings: readonly Warning[] }) =>
  warnings.map(({ vessel, message }) => (
    <p key={vessel + message} className="warning">
      <strong>Check {vessel}'s card.</strong> {message}
    </p>
  ));
