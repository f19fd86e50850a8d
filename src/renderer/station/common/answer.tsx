import type { ReactNode } from 'react';

interface AnswerProps {
  tone?: 'danger' | 'warn';
  title?: string;
  className?: string;
  /** Each button's words, with what it does. */
  buttons: Readonly<Record<string, () => void>>;
  children: ReactNode;
}

/** A notice that stays until one of its buttons is pressed. */
export const Answer = ({ tone, title, className = '', buttons, children }: AnswerProps) => (
  <div data-tone={tone} className={`station-answer ${className}`}>
    <p>
      {title && <strong>{title}</strong>} {children}
    </p>
    <div className="row">
      {Object.entries(buttons).map(([words, run], index) => (
        <button key={index} onClick={run}>
          {words}
        </button>
      ))}
    </div>
  </div>
);
