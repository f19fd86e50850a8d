import { DropdownMenu } from 'radix-ui';
import { useRef, useState, type ReactNode } from 'react';
import { useHotkeys, type Hotkey } from './hotkeys';
import { Key } from './key';

export interface MenuItem {
  readonly label: string;
  /** The key is only shown here. Bind it with `useHotkey`. */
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
  const trigger = useRef<HTMLButtonElement>(null);
  const chosen = useRef<MenuItem>(null);
  const left = useRef<Element>(null);
  useHotkeys(hotkey ? [hotkey] : [], () => {
    if (!open) left.current = document.activeElement;
    setOpen(!open);
  });

  // An item runs after the focus is restored, so that it can move the focus itself.
  function closed(event: Event) {
    const [item, back] = [chosen.current, left.current ?? trigger.current];
    chosen.current = left.current = null;
    event.preventDefault();
    if (back instanceof HTMLElement && document.activeElement === document.body) back.focus();
    item?.run();
  }

  return (
    <DropdownMenu.Root modal={false} open={open} onOpenChange={setOpen}>
      <DropdownMenu.Trigger ref={trigger} className={className}>
        {label}
        <svg width="8" height="5" viewBox="0 0 8 5" aria-hidden>
          <path d="M.7.7 4 4 7.3.7" fill="none" stroke="currentColor" strokeWidth="1.4" />
        </svg>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={closed}
        >
          {items.map((item, index) =>
            item === 'rule' ? (
              <DropdownMenu.Separator key={index} className="menu-rule" />
            ) : (
              <DropdownMenu.Item
                key={index}
                className="menu-item"
                disabled={item.disabled}
                onSelect={() => (chosen.current = item)}
              >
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
