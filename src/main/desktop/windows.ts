import { BrowserWindow, screen, type BrowserWindowConstructorOptions } from 'electron';
import type { RunningServer } from '../server/start';
import { resourcePath } from '../system/resources';
import { WEB_PREFERENCES } from './security';

export type Screen = 'console' | 'projector' | 'manual';

/** On a display that the console is not on, the projector fills it. */
function projectorPlace(console: BrowserWindow | undefined): BrowserWindowConstructorOptions {
  const taken = console ? screen.getDisplayMatching(console.getBounds()) : screen.getPrimaryDisplay();
  const other = screen.getAllDisplays().find(({ id }) => id !== taken.id);
  return { autoHideMenuBar: true, ...(other && { ...other.bounds, fullscreen: true }) };
}

/** Each screen has at most one window. */
export class Windows {
  private readonly open = new Map<Screen, BrowserWindow>();

  constructor(private readonly server: RunningServer) {}

  show(name: Screen): BrowserWindow {
    const window = this.open.get(name) ?? this.create(name);
    if (window.isMinimized()) window.restore();
    window.focus();
    return window;
  }

  private create(name: Screen): BrowserWindow {
    const window = new BrowserWindow({
      width: 1440,
      height: 900,
      backgroundColor: '#0d1117',
      icon: resourcePath('icons', 'icon.png'),
      ...(name === 'projector' && projectorPlace(this.open.get('console'))),
      webPreferences: WEB_PREFERENCES,
    });
    this.open.set(name, window);
    window.on('closed', () => this.open.delete(name));
    // The game is in the file, so a page that has crashed loses nothing by loading again.
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'crashed' || reason === 'oom') window.reload();
    });
    // Electron shows no prompt, so the window would seem stuck. The next window offers any card still unsent.
    window.webContents.on('will-prevent-unload', (event) => event.preventDefault());
    void window.loadURL(this.server.url.replace('/#', `/${name}#`));
    return window;
  }
}
