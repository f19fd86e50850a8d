import { useEffect, useState } from 'react';
import type { Folder } from '../../../../main/system/folders';
import { ask } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { gamesApi } from '../../../control/games';
import { TextField } from '../../../ui/field';
import { pickFiles } from '../../../ui/pick-files';
import { RefusalLine } from '../../../ui/refusal-line';
import { whenText } from '../games/games';

const listing = (path: string) => ask(gamesApi.folder.$get({ query: { path } }));

/** A browser does not reveal a file's path, so the server lists its own folders. */
export function OpenGame({ start }: { start: string }) {
  const [folder, setFolder] = useState<Folder>();
  const [typed, setTyped] = useState(start);
  const [refusal, attempt] = useAttempt();
  useEffect(() => void listing(start).then((answer) => answer.ok && setFolder(answer.value)), [start]);

  const open = (path: string) => attempt(() => ask(gamesApi.open.$post({ json: { path } })));
  const browse = (path: string) =>
    attempt(
      () => listing(path),
      (listed) => {
        setFolder(listed);
        setTyped(listed.path);
      },
    );

  async function copyIn() {
    const [file] = await pickFiles('.crgame');
    if (file) attempt(() => ask(gamesApi.upload.$post({ query: { name: file.name } }, { init: { body: file } })));
  }

  function go() {
    if (/\.crgame\s*$/i.test(typed)) open(typed);
    else browse(typed);
  }

  const folders = [
    ...(folder?.parent ? [{ name: 'Up one folder', path: folder.parent }] : []),
    ...(folder?.folders ?? []),
  ];
  return (
    <div className="stack">
      <form className="start-form" onSubmit={go}>
        <TextField label="Folder or game file" className="grow" value={typed} spellCheck={false} onChange={setTyped} />
        <button>Go</button>
      </form>
      <RefusalLine refusal={refusal} />
      <div className="card start-list start-files">
        {folder?.games.map(({ name, path, at }) => (
          <button key={path} className="quiet" onClick={() => open(path)}>
            <strong className="clip">{name}</strong> <span className="muted">{whenText(at)}</span>
          </button>
        ))}
        {folder?.games.length === 0 && <p className="empty">There is no game in this folder.</p>}
        {folders.map(({ name, path }) => (
          <button key={path} className="quiet" onClick={() => browse(path)}>
            <span className="clip">{name}</span> <span className="muted">folder</span>
          </button>
        ))}
      </div>
      <div className="row">
        <button onClick={() => void copyIn()}>Copy a game in…</button>
        <span className="muted">From a stick or another machine. Play goes on in the copy.</span>
      </div>
    </div>
  );
}
