import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { create } from 'zustand';
import { projectionOf } from '../../../../shared/control/room/projection';
import { Board } from '../../../board/board';
import { useBindings, useHotkey, useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { useRoom } from '../common/room';
import type { ToolProps } from '../common/tool';

const useBlank = create(() => false);

export const toggleBlank = (): void => useBlank.setState((blank) => !blank);

const STILL_LIVE = ['Declarations', 'The clock'];

function Cover({ game }: ToolProps) {
  const [opener] = useState(() => document.activeElement);
  // Nothing may be resolved or undone unseen, but shouts are still recorded.
  const [silenced] = useState(() =>
    useBindings
      .getState()
      .filter(({ run, group }) => run && !STILL_LIVE.includes(group))
      .map(({ key, does, group }) => ({ key, does, group })),
  );
  useHotkeys(silenced, () => undefined);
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
            if (opener instanceof HTMLElement) opener.focus();
          }}
        >
          <Dialog.Title className="sr-only">The console is hidden</Dialog.Title>
          <Board projection={projectionOf(game, useRoom())} />
          <button className="blank-return" onClick={toggleBlank}>
            Show the console <Key>Alt+B</Key>
          </button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function BlankScreen(props: ToolProps) {
  useHotkey({ key: 'Alt+B', does: 'Blank this screen, or show it again', group: 'The clock' }, toggleBlank);
  return useBlank() && <Cover {...props} />;
}
