import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { Deck } from './pages';
import { Join } from './join';
import { StationLink } from './station-client';
import { StationContext } from './use-station';
import './station.css';

const CODE_KEY = 'contact-red-slip';

const bare = (code: string): string => code.toUpperCase().replace(/[^A-Z0-9]/g, '');

/** A tab keeps its own team, and a new tab starts with the last one joined. A browser may allow neither. */
function remembered(): string | undefined {
  try {
    return sessionStorage.getItem(CODE_KEY) || localStorage.getItem(CODE_KEY) || undefined;
  } catch {
    return undefined;
  }
}

function remember(code: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(CODE_KEY, code);
  } catch {
    // The code then lasts as long as the page.
  }
}

function Joined({ code, onJoin }: { code: string; onJoin: (code?: string) => void }) {
  const [link] = useState(() => new StationLink(code));
  useEffect(() => link.open(), [link]);
  const state = useStore(link.live, (live) => live.state);
  const trouble = useStore(link.live, (live) => live.trouble);
  const station = useMemo(() => state && { ...state, link, online: !trouble }, [state, link, trouble]);
  const locked = trouble?.cause === 'locked';
  useEffect(() => void (locked && remember('')), [locked]);

  if (locked || (!station && trouble?.cause === 'guesses')) {
    return <Join tried={code} refusal={trouble} onJoin={onJoin} />;
  }
  if (!station) {
    return (
      <main className="station station-join">
        <h1>Joining…</h1>
        <p role="status" className="muted">
          {trouble && `${trouble.message} Trying again.`}
        </p>
      </main>
    );
  }
  return (
    <StationContext value={station}>
      <Deck onLeave={() => onJoin()} />
    </StationContext>
  );
}

export default function StationScreen() {
  const [{ code, attempt }, setJoining] = useState(() => ({
    code: bare(location.hash) || remembered(),
    attempt: 0,
  }));
  const join = (typed = '') => setJoining((last) => ({ code: bare(typed) || undefined, attempt: last.attempt + 1 }));

  useEffect(() => {
    remember(code ?? '');
    // The code leaves the address bar, where a passer-by could read it.
    history.replaceState(null, '', location.pathname);
    const scanned = () => location.hash && join(location.hash);
    window.addEventListener('hashchange', scanned);
    return () => window.removeEventListener('hashchange', scanned);
  }, [code, attempt]);

  return code ? <Joined key={attempt} code={code} onJoin={join} /> : <Join onJoin={join} />;
}
