import { WarningLine } from '../../../ui/warning-line';

export const Paragraphs = ({ lines, className }: { lines: readonly string[]; className?: string }) =>
  lines.map((line, index) => (
    <p key={index} className={className}>
      {line}
    </p>
  ));

export const Warnings = ({ lines }: { lines: readonly string[] }) =>
  lines.map((line, index) => <WarningLine key={index}>{line}</WarningLine>);
