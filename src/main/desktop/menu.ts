import type { MenuItemConstructorOptions } from 'electron';
import type { RecentGame } from '../server/host/recent';
import type { Screen } from './windows';

export interface MenuActions {
  startScreen(): void;
  chooseGame(): void;
  openGame(path: string): void;
  saveCopy(): void;
  show(screen: Screen): void;
}

/** No label has a mnemonic, since the console's own keys use Alt. */
export function menuTemplate(
  actions: MenuActions,
  { recent, gameIsOpen }: { recent: readonly RecentGame[]; gameIsOpen: boolean },
): MenuItemConstructorOptions[] {
  const mac = process.platform === 'darwin';
  const recentItems = recent.map(({ name, turn, path }) => ({
    label: `${name}, turn ${turn}`.replaceAll('&', '&&'),
    toolTip: path,
    click: () => actions.openGame(path),
  }));
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: 'Game',
      submenu: [
        { label: 'New Game…', accelerator: 'CmdOrCtrl+N', click: actions.startScreen },
        { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: actions.chooseGame },
        { label: 'Open Recent', enabled: recent.length > 0, submenu: recentItems },
        { label: 'Save a Copy…', enabled: gameIsOpen, click: actions.saveCopy },
        { type: 'separator' },
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        { label: 'Console', click: () => actions.show('console') },
        { label: 'Projector', accelerator: 'CmdOrCtrl+Shift+P', click: () => actions.show('projector') },
        { type: 'separator' },
        ...(['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen', 'reload'] as const).map((role) => ({ role })),
      ],
    },
    { role: 'help', submenu: [{ label: 'Manual', accelerator: 'F1', click: () => actions.show('manual') }] },
  ];
}
