import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface Tab {
  readonly id: string;
  readonly title: ReactNode;
  readonly hint?: string;
  readonly content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  value?: string;
  onChange?: (id: string) => void;
  className?: string;
}

export function Tabs({ label, tabs, value, onChange, className = '' }: TabsProps) {
  return (
    <Radix.Root className={`tabs ${className}`} value={value} defaultValue={tabs[0]?.id} onValueChange={onChange}>
      <Radix.List className="tab-list" aria-label={label}>
        {tabs.map(({ id, title, hint }) => (
          <Radix.Trigger key={id} className="tab" value={id} title={hint}>
            {title}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ id, content }) => (
        <Radix.Content key={id} className="tab-panel" value={id}>
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
