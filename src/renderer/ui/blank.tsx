import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useHotkey, useOnlyHotkeysOf } from './hotkeys';
import { keptStore } from './kept-store';
import { Key } from './key';
import { useMomentAgo } from './press-guard';

// It is read before anything is drawn, and every window of this browser follows it.
const useBlank = keptStore('contact-red-blank', { blank: false });

export const blankScreens = (): void => void useBlank.setState({ blank: true });

const showScreens = (): void => void useBlank.setState({ blank: false });

const BLANK_KEY = {
  key: 'Alt+B',
  does: "Hide Control's screens, or show them again",
  words: 'blank cover',
  group: 'The clock',
};

/** Nothing may be resolved or undone unseen, but shouts are still recorded. */
const STILL_LIVE = ['Declarations', BLANK_KEY.group];

function Cover({ children }: { children: ReactNode }) {
  const [opener] = useState(() => document.activeElement);
  useOnlyHotkeysOf(STILL_LIVE);
  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Content
          className="blank"
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            // If the button had the focus, the next Enter or space of a card being typed would lift the cover.
            event.preventDefault();
            if (event.target instanceof HTMLElement) event.target.focus();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            // After a reload under the cover, nothing has had the caret.
            const back = opener === document.body ? document.querySelector('[data-figures] input') : opener;
            // This runs on a timer, by when a quick typist may have put the caret somewhere.
            if (back instanceof HTMLElement && document.activeElement === document.body) back.focus();
          }}
        >
          <Dialog.Title className="sr-only">The console is hidden</Dialog.Title>
          {children ?? <p className="blank-name">Contact: Red</p>}
          <button className="blank-return" onClick={showScreens}>
            Show the console <Key>{BLANK_KEY.key}</Key>
          </button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Every screen that shows Control's secrets mounts this once. Its children are the picture on the cover. */
export function BlankScreen({ children }: { children?: ReactNode }) {
  const { blank } = useBlank();
  // A hurried second press must not lift the cover that the first has put on.
  const wasBlank = useMomentAgo(blank, 500);
  useHotkey(BLANK_KEY, blank && wasBlank ? showScreens : blankScreens);
  return blank && <Cover>{children}</Cover>;
}
