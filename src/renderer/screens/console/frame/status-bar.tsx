import { useConnection, useHostState, useHistory } from '../../../control/live';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { KeyList } from '../../../ui/key-list';
import { switchTheme, useTheme } from '../../../ui/theme';

const THEME = { key: 'Alt+I', does: 'Light or dark', group: 'General' };

export function StatusBar() {
  const lost = useConnection() === 'lost';
  const path = useHostState()?.path;
  const [latest] = useHistory().steps;
  const theme = useTheme();
  useHotkey(THEME, switchTheme);
  return (
    <footer className="status-bar">
      <span className={lost ? 'link-state danger' : 'link-state good'}>{lost ? 'No connection' : 'Connected'}</span>
      <span className="grow clip" role="status">
        {latest && `Saved: ${latest.summary}`}
      </span>
      <span className="clip status-path" title={path}>
        {path?.split(/[\\/]/).at(-1)}
      </span>
      <button className="quiet" onClick={switchTheme}>
        {theme === 'dark' ? 'Light' : 'Dark'} theme <Key>{THEME.key}</Key>
      </button>
      <KeyList />
    </footer>
  );
}
