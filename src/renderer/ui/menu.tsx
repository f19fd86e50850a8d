import { DropdownMenu } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useHotkeys, type Hotkey } from './hotkeys';
import { Key } from './key';

interface MenuItem {
  readonly label: string;
  /** Shown beside it. Bind it with `useHotkey`. */
  readonly key?: string;
  readonly disabled?: boolean;
  readonly run: () => void;
}

interface MenuProps {
  label: ReactNode;
  items: readonly (MenuItem | 'rule')[];
  className?: string;
  hotkey?: Hotkey;
}

export function Menu({ label, items, className = 'quiet', hotkey }: MenuProps) {
  const [open, setOpen] = useState(false);
  useHotkeys(hotkey ? [hotkey] : [], () => setOpen(!open));
  return (
    <DropdownMenu.Root modal={false} open={open} onOpenChange={setOpen}>
      <DropdownMenu.Trigger className={className}>
        {label}
        <svg width="8" height="5" viewBox="0 0 8 5" aria-hidden>
          <path d="M.7.7 4 4 7.3.7" fill="none" stroke="currentColor" strokeWidth="1.4" />
        </svg>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          {items.map((item, index) =>
            item === 'rule' ? (
              <DropdownMenu.Separator key={index} className="menu-rule" />
            ) : (
              <DropdownMenu.Item key={index} className="menu-item" disabled={item.disabled} onSelect={item.run}>
                {item.label}
                {item.key && <Key>{item.key}</Key>}
              </DropdownMenu.Item>
            ),
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
