import type { Game } from '../../../../shared/model/game/game';
import { useHistory } from '../../../control/live';
import { useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { Menu } from '../../../ui/menu';
import { openTool, type GameTool } from '../common/tool';
import { closeGame, SCREENS } from '../games/games';
import { putBack, takeBack } from '../history/undo-redo';
import { Logo } from './logo';
import { Resolve } from './resolve';
import { PANEL_KEY, StandingTools, togglePanel } from './tool-host';
import { orderOf, toolsIn } from './tools';

const group = 'The turn';
const UNDO = ['Alt+Z', 'Mod+Z', 'F8'].map((key) => ({ key, does: 'Undo', group }));
const REDO = ['Alt+Y', 'Mod+Shift+Z'].map((key) => ({ key, does: 'Redo', group }));

const SCREEN_ITEMS = SCREENS.map(({ title, about, path }) => ({
  label: title,
  words: about,
  run: () => void window.open(path),
}));
const CLOSE = { label: 'Close the game', words: 'quit', run: () => void closeGame() };
const GAME_ITEMS = [...SCREEN_ITEMS, 'rule' as const, CLOSE];
const GAME_COMMANDS = [...SCREEN_ITEMS, CLOSE].map(({ label, words, run }) => ({
  does: label,
  words,
  group: 'Screens',
  run,
}));

const TOOLS_KEY = { key: 'Alt+,', does: 'Open the Tools menu', group: 'General' };

const LISTED = toolsIn('dialog').filter(({ unlisted }) => !unlisted);

/** Tools whose `order` is in the same ten stand together. */
const familyOf = (tool: GameTool): number => Math.floor(orderOf(tool) / 10);

const TOOL_ITEMS = [
  ...LISTED.flatMap((tool, index) => {
    const item = { label: tool.title, key: tool.key, run: () => openTool(tool.id) };
    return familyOf(tool) === familyOf(LISTED[index - 1] ?? tool) ? [item] : ['rule' as const, item];
  }),
  { label: PANEL_KEY.does, key: PANEL_KEY.key, run: togglePanel },
];

/** `typed` is the game with the cards that are still on their way. */
export function TopBar({ game, typed }: { game: Game; typed: Game }) {
  const { steps, redo } = useHistory();
  useHotkeys(UNDO, takeBack);
  useHotkeys(REDO, putBack);
  useHotkeys(GAME_COMMANDS, (index) => GAME_COMMANDS[index]?.run());
  return (
    <header className="top-bar">
      <Menu
        className="quiet game-menu"
        items={GAME_ITEMS}
        label={
          <>
            <Logo size={20} />
            <span className="clip">{game.name}</span>
          </>
        }
      />
      <h1>Turn {game.turn}</h1>
      {game.ending && (
        <span className="badge good">Ended{game.ending.winner !== undefined && `: ${game.ending.winner} wins`}</span>
      )}
      <Menu label="Tools" items={TOOL_ITEMS} hotkey={TOOLS_KEY} />
      <div className="bar-tools">
        {game.ending && (
          <a className="button primary" href="/replay" target="_blank">
            Watch the replay
          </a>
        )}
        <StandingTools place="bar" game={game} />
      </div>
      <button className="quiet" disabled={steps.length === 0} title={steps[0]?.summary} onClick={takeBack}>
        Undo <Key>Alt+Z</Key>
      </button>
      <button className="quiet" disabled={!redo} title={redo?.summary} onClick={putBack}>
        Redo
      </button>
      <Resolve game={typed} />
    </header>
  );
}
