import { useMemo, type KeyboardEvent } from 'react';
import { ok, refusalIn, refuse, type Result } from '../../../../shared/base/core/result';
import { readFigure } from '../../../../shared/base/text/figures';
import { counted, listed } from '../../../../shared/base/text/words';
import { weaponsLost } from '../../../../shared/control/room/choices';
import type { Shout } from '../../../../shared/control/room/room';
import { apply } from '../../../../shared/engine/apply';
import { destroyedContact } from '../../../../shared/engine/turn/tracks';
import type { Game } from '../../../../shared/model/game/game';
import type { Declaration } from '../../../../shared/model/orders/card';
import { hitsBought } from '../../../../shared/movement/vessels/reach';
import { tagOf } from '../../../../shared/team/sheet/condition';
import { targetsOf, weaponsAfter, whyNoShot, type Target, type Weapon } from '../../../../shared/team/station/weapons';
import { viewFor } from '../../../../shared/view/view-for';
import { SelectField, TextField } from '../../../ui/field';
import { Key } from '../../../ui/key';
import { RefusalLine } from '../../../ui/refusal-line';
import { useDraft } from '../common/draft';
import { sendRoom } from '../common/room';
import { BlastPreview } from './blast-preview';
import { allOf, VolleyList } from './volley-list';

export interface DeclarationFormProps {
  game: Game;
  shout: Shout;
  declare: (volley: readonly Declaration[]) => void;
}

const NOTHING_CHOSEN = { shout: '', weapon: '', target: '', energy: '', volley: [] as readonly Declaration[] };

const MOST_ROWS = 4;

// A list of one row would turn into a drop-down menu.
const rowsFor = (count: number): number => Math.min(MOST_ROWS, Math.max(2, count));

const weaponId = ({ type, vessel }: Weapon): string => `${vessel.name}:${type}`;

/** A warhead does not begin with its ship's name, so that typing that name can choose only the lasers. */
const weaponText = ({ type, vessel }: Weapon): string =>
  type === 'fire'
    ? `${vessel.name} · ${counted(vessel.lasersReady, 'laser')} ready · ${vessel.energyForLasers} energy free`
    : `${tagOf(vessel)} · warhead${vessel.ship ? ` of ${vessel.ship}` : ''}`;

function targetText(target: Target): string {
  const { name, relation, range, needs } = target;
  return `${name}${relation === 'contact' ? '' : ` (${relation})`} · ${range}k · ${needs ? `needs ${needs}` : whyNoShot(target)}`;
}

function declarationOf(game: Game, weapon: Weapon, target: Target | undefined, energy: string): Result<Declaration> {
  const vessel = weapon.vessel.name;
  if (weapon.type === 'detonate') return ok({ type: 'detonate', vessel });
  if (!target) return refuse('no-target', `${weapon.vessel.team} holds no contacts.`);
  if (energy.trim() === '') return ok({ type: 'fire', vessel, target: target.name });
  const read = readFigure(energy.trim(), "A shot's energy", { min: 1, max: game.rules.laser.maxEnergy, step: 1 });
  return read.ok ? ok({ type: 'fire', vessel, target: target.name, energy: read.value }) : read;
}

/** A list box does not submit its form on Enter, as a text box does. */
function submitOnEnter(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.key !== 'Enter' || event.altKey || event.shiftKey) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export const DismissButton = ({
  shout,
  first,
  label = 'Dismiss',
}: {
  shout: Shout;
  first?: boolean;
  label?: string;
}) => (
  <button type="button" data-first={first} onClick={() => void sendRoom({ type: 'dismiss', id: shout.id })}>
    {label}
  </button>
);

/** The form offers only what the team itself could name. */
export function DeclarationForm({ game, shout, declare }: DeclarationFormProps) {
  const view = useMemo(() => viewFor(game, shout.team), [game, shout.team]);
  const [draft, choose] = useDraft<typeof NOTHING_CHOSEN>('declaration');
  const chosen = draft?.shout === shout.id ? draft : { ...NOTHING_CHOSEN, shout: shout.id };
  const { volley } = chosen;
  const weapons = weaponsAfter(view, volley);
  const weapon =
    weapons.find((each) => weaponId(each) === chosen.weapon) ??
    weapons.find(({ type }) => type === (volley.at(-1)?.type ?? shout.weapon)) ??
    weapons[0];
  const lost = weaponsLost(game, shout.team);
  const voidNote = lost.length > 0 && <p className="warning">Gone since the turn opened: {listed(lost)}.</p>;
  if (!weapon) {
    return (
      <>
        {volley.length > 0 && <p className="warning">The volley that you began can no longer be fired.</p>}
        <p>{shout.team} has no laser ready and no torpedo out.</p>
        {voidNote}
        <div className="row">
          <DismissButton shout={shout} first />
        </div>
      </>
    );
  }

  function isKilledBy(orders: readonly Declaration[], name: string): boolean {
    const tried = apply(game, { type: 'orders', orders, team: shout.team });
    return tried.ok && destroyedContact(tried.value.game, shout.team, name) !== undefined;
  }
  const targets = weapon.type === 'fire' ? targetsOf(view, weapon.vessel) : [];
  // The default target is never the team's own, so that a stray Enter cannot fire at it, nor one that the volley kills.
  const target =
    targets.find(({ name }) => name === chosen.target) ??
    targets.find(({ name, relation, behind }) => relation === 'contact' && !behind && !isKilledBy(volley, name));
  const declaration = declarationOf(game, weapon, target, chosen.energy);
  const all = declaration.ok ? [...volley, declaration.value] : volley;
  const trial = declaration.ok ? apply(game, { type: 'orders', orders: all, team: shout.team }) : declaration;
  const hasMore = weaponsAfter(view, all).length > (declaration.ok ? 0 : 1);
  const addAnother = () =>
    trial.ok &&
    hasMore &&
    choose({ ...chosen, volley: all, ...(isKilledBy(all, chosen.target) && { target: '', energy: '' }) });
  const verb = weapon.type === 'fire' ? 'Fire laser' : 'Detonate';
  const needs = target?.needs;
  const energy = Number(chosen.energy) || needs;
  const bought = trial.ok && energy && needs ? `buys ${counted(hitsBought(energy, needs, game.rules), 'hit')}` : '';
  return (
    <form
      className="stack"
      onSubmit={() => trial.ok && declare(all)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !event.shiftKey) return;
        event.preventDefault();
        addAnother();
      }}
    >
      {volley.length > 0 && (
        <div className="row">
          <VolleyList declarations={volley} />
          <button type="button" className="quiet" onClick={() => choose({ ...chosen, volley: volley.slice(0, -1) })}>
            Take back
          </button>
        </div>
      )}
      <SelectField
        label={volley.length > 0 ? 'And then' : 'Weapon'}
        data-first
        size={rowsFor(weapons.length)}
        names={weapons.map((each) => [weaponId(each), weaponText(each)])}
        value={weaponId(weapon)}
        onChange={(id) => choose({ ...chosen, weapon: id })}
        onKeyDown={submitOnEnter}
      />
      {weapon.type === 'detonate' ? (
        <BlastPreview game={game} torpedo={weapon.vessel} />
      ) : (
        <div className="desk-aim">
          <SelectField
            label="Target"
            size={rowsFor(targets.length)}
            none={target ? undefined : 'No hostile contact left'}
            names={targets.map((each) => [each.name, targetText(each)])}
            value={target?.name ?? ''}
            onChange={(name) => choose({ ...chosen, target: name })}
            onKeyDown={submitOnEnter}
          />
          <TextField
            label="Energy"
            hint={bought}
            inputMode="numeric"
            value={chosen.energy}
            placeholder={String(needs ?? '')}
            onChange={(typed) => choose({ ...chosen, energy: typed })}
          />
        </div>
      )}
      {voidNote}
      <div className="row wrap desk-actions">
        <RefusalLine refusal={refusalIn(trial)} />
        <button className="primary" disabled={!trial.ok}>
          {volley.length > 0 ? `Fire ${allOf(volley.length + 1)}` : verb} <Key>Enter</Key>
        </button>
        {hasMore && (
          <button type="button" disabled={!trial.ok} onClick={addAnother}>
            And another <Key>Shift+Enter</Key>
          </button>
        )}
        <DismissButton shout={shout} />
      </div>
    </form>
  );
}
