import { useState } from 'react';
import { SEAL_LIMITS } from '../../../../shared/control/room/room';
import { isDesigning, type Projection } from '../../../../shared/model/room/public-room';
import { ask } from '../../../api/api';
import { useHostState } from '../../../control/live';
import { Dialog } from '../../../ui/dialog';
import { Warnings } from '../common/paragraphs';
import { closeGame, nameOfFile } from '../games/games';
import { autoApi, type StationsPageProps } from '../stations/use-overview';
import { HostPanel } from './host-panel';

interface HostAction {
  readonly label: string;
  readonly warning: string;
  readonly send: () => Parameters<StationsPageProps['change']>[0];
}

/** The turn is the one on the screen when the button was pressed. */
function stepsFor({ turn, designStage }: Projection): HostAction[] {
  const json = { turn };
  const takeBack = {
    label: `Take back turn ${turn - 1}`,
    warning: 'Its Resolve is undone, with all that came after. The teams have already seen their new sheets.',
    send: () => ask(autoApi['take-back'].$post({ json })),
  };
  const resolve = {
    label: `Resolve turn ${turn} now`,
    warning: 'Each team flies what its boxes hold now, whether or not it has handed in.',
    send: () => ask(autoApi.resolve.$post({ json })),
  };
  return [
    ...(isDesigning({ designStage }) ? [] : [resolve]),
    ...(turn > 1 ? [takeBack] : []),
    {
      label: 'End the game',
      warning: 'It ends with no winner, and every team gets the replay.',
      send: () => ask(autoApi.end.$post({ json })),
    },
    {
      label: 'Unseal',
      warning: 'You get the whole console, with the truth. Every team is told, and the game cannot be sealed again.',
      send: () => ask(autoApi.unseal.$post()),
    },
  ];
}

function StepIn({ overview: { projection }, change }: StationsPageProps) {
  const [asked, setAsked] = useState<HostAction>();
  function confirm({ send }: HostAction) {
    setAsked(undefined);
    change(send());
  }
  return (
    <div className="row wrap">
      <title>{`Turn ${projection.turn} · ${projection.game}`}</title>
      {stepsFor(projection).map((step) => (
        <button key={step.label} onClick={() => setAsked(step)}>
          {step.label}…
        </button>
      ))}
      <span className="grow" />
      <a className="button quiet" href="/projector" target="projector">
        Projector
      </a>
      <button className="quiet" onClick={() => void closeGame()}>
        Close the game
      </button>
      {asked && (
        <Dialog title={`${asked.label}?`} size="small" onClose={() => setAsked(undefined)}>
          <p>{asked.warning}</p>
          <div className="dialog-actions">
            <button className="primary" onClick={() => confirm(asked)}>
              {asked.label}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** It stands in for the whole console while the game is sealed. */
export function SealedScreen() {
  const { path, warnings = [] } = useHostState() ?? {};
  return (
    <main className="hosting-screen stack">
      <header>
        <h1>{nameOfFile(path ?? '')}, sealed</h1>
        <p className="muted">Nothing here shows the truth until the game ends. {SEAL_LIMITS}</p>
      </header>
      <Warnings lines={warnings} />
      <HostPanel>{(page) => <StepIn {...page} />}</HostPanel>
    </main>
  );
}
