import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import { refusalText, refuse, type Result } from '../../shared/base/core/result';
import type { Host } from '../server/host/host';
import { gamesFolder } from '../system/folders';
import { withoutEnding } from '../system/game-name';
import type { MenuActions } from './menu';
import type { Windows } from './windows';

const filters = [{ name: 'Contact: Red games', extensions: ['crgame'] }];

function report(title: string, result: Result<void>): void {
  // A blocking dialog would stop the server too, and with it every station.
  if (!result.ok) void dialog.showMessageBox({ type: 'error', message: title, detail: refusalText(result.refusal) });
}

export function menuActions(host: Host, windows: Windows): MenuActions {
  function openGame(path: string): void {
    const opened = host.openGame(path);
    if (opened.ok) app.addRecentDocument(path);
    windows.show('console');
    report('The game cannot be opened', opened);
  }

  async function chooseGame(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog({
      defaultPath: gamesFolder(),
      filters,
      properties: ['openFile'],
    });
    if (filePaths[0]) openGame(filePaths[0]);
  }

  async function saveCopy(): Promise<void> {
    const defaultPath = host.session && `${withoutEnding(host.session.path)} copy.crgame`;
    const { canceled, filePath } = await dialog.showSaveDialog({ defaultPath, filters });
    if (canceled || !host.session) return;
    const itself = resolve(filePath) === host.session.path;
    report(
      'No copy was saved',
      itself ? refuse('same-file', 'That is the open game, which is always saved.') : host.session.copyTo(filePath),
    );
  }

  return {
    openGame,
    chooseGame: () => void chooseGame(),
    saveCopy: () => void saveCopy(),
    show: (screen) => void windows.show(screen),
    startScreen() {
      host.closeGame();
      windows.show('console');
    },
  };
}
