import type { ReactNode } from 'react';
import {
  aimedAtTarget,
  conditionFor,
  rangeToReach,
  targetsFor,
  verbOf,
  type Deed,
  type Verb,
  type Whose,
} from '../../../shared/authoring/scenarios/conditions';
import { findNamed, namesOf } from '../../../shared/base/core/names';
import { ok, refuse } from '../../../shared/base/core/result';
import type { Bounds } from '../../../shared/base/text/figures';
import { LIMITS } from '../../../shared/base/text/limits';
import { oneLine } from '../../../shared/base/text/tidy';
import { placementsOf, sidesOf, type Scenario } from '../../../shared/model/scenario/scenario';
import { targetIn, type Condition, type Target } from '../../../shared/model/scenario/story';
import { Choose, OptionGroup, type Option } from '../../ui/choose';
import { FigureInput } from '../../ui/figure-input';
import { TextInput } from '../../ui/typed-input';
import { fieldProps } from '../../workshop/bind';
import type { EditorPageProps } from '../../workshop/draft';

export const TURN: Bounds = { min: 1, max: LIMITS.turn, step: 1 };
const SHIPS: Bounds = { min: 1, max: LIMITS.vessels, step: 1 };
const WITHIN: Bounds = { min: 0, max: LIMITS.distance, unit: 'k' };

const VERB_WORDS: Readonly<Record<Verb, string>> = {
  destroy: 'destroys',
  reach: 'brings',
  detect: 'detects',
  protect: 'protects',
  holdUntil: 'holds out until turn',
  judged: 'is judged to',
};

/** A side and a team may share a name, so a choice among both says which it is. */
export const whoseKey = ({ side, team }: Whose): string =>
  team !== undefined ? `team:${team}` : side !== undefined ? `side:${side}` : 'anyone';

export function whoseFrom({ teams }: Scenario, key: string): Whose {
  const team = teams.find(({ name }) => key === `team:${name}`);
  if (team) return { side: team.side, team: team.name };
  return key.startsWith('side:') ? { side: key.slice('side:'.length) } : {};
}

export const WhoseOptions = ({ draft: { teams } }: EditorPageProps) => (
  <>
    <OptionGroup label="Sides" names={sidesOf(teams).map((side) => [whoseKey({ side }), side])} />
    <OptionGroup label="Teams" names={namesOf(teams).map((team) => [whoseKey({ team }), `${team} alone`])} />
  </>
);

interface TermsProps<C extends Condition = Condition> extends EditorPageProps {
  condition: C;
  set: (changed: Condition) => void;
}

function TargetField({ draft, condition, set, deed }: TermsProps & { deed: Deed }) {
  const { side, team } = condition;
  const targets = targetsFor(draft, condition, deed);
  const called = (of: Target['of']) => namesOf(targets.filter((target) => target.of === of));
  const ships = (name: string): Option => [name, `${deed === 'detect' ? 'any ship' : 'all the ships'} of ${name}`];
  function aim(name: string): void {
    const target = findNamed(targets, name);
    if (target) set({ side, team, ...aimedAtTarget(deed, target) });
  }
  return (
    <Choose aria-label={`What to ${deed}`} value={targetIn(condition)?.name} onChange={aim}>
      <OptionGroup label="Sides" names={called(undefined).map(ships)} />
      <OptionGroup label="Teams" names={called('team').map(ships)} />
      <OptionGroup label="Vessels" names={called('vessel')} />
    </Choose>
  );
}

function ReachFields({ draft, condition, set }: TermsProps<Extract<Condition, { reach: string }>>) {
  const { vessel, ships, within, reach } = condition;
  const bind = fieldProps(condition, set);
  const change = (terms: Partial<typeof condition>) => set({ ...condition, ...terms });
  const vessels = namesOf(placementsOf(draft));
  return (
    <>
      {!vessel && <FigureInput label="Ships that must arrive" bounds={SHIPS} {...bind('ships')} />}
      <Choose
        aria-label="Who must arrive"
        none={vessel ? 'any ship' : ships === 1 ? 'ship' : 'ships'}
        value={vessel ?? ''}
        onChange={(name) => change({ vessel: name || undefined, ships: 1 })}
      >
        <OptionGroup label="One vessel" names={vessels.filter((name) => name !== reach)} />
      </Choose>
      within
      <FigureInput label="Range to come within, k" bounds={WITHIN} {...bind('within')} />k of
      <Choose
        aria-label="What to reach"
        value={reach}
        onChange={(place) => change({ reach: place, within: rangeToReach(draft, place, within) })}
      >
        <OptionGroup label="Landmarks" names={namesOf(draft.landmarks)} />
        <OptionGroup
          label="Vessels"
          names={vessels.filter((name) => name !== vessel && !findNamed(draft.landmarks, name))}
        />
      </Choose>
    </>
  );
}

const readJudged = (typed: string) =>
  [...typed].length > LIMITS.objectiveLength
    ? refuse('too-long', `An objective has at most ${LIMITS.objectiveLength} characters.`)
    : ok(oneLine(typed));

function Terms({ draft, condition, set }: TermsProps): ReactNode {
  if ('reach' in condition) return <ReachFields draft={draft} condition={condition} set={set} />;
  if ('holdUntil' in condition) {
    return <FigureInput label="Turn to hold until" bounds={TURN} {...fieldProps(condition, set)('holdUntil')} />;
  }
  if ('judged' in condition) {
    return (
      <TextInput
        label="What Control judges"
        className="sentence-text"
        placeholder="Make the pirates surrender"
        read={readJudged}
        {...fieldProps(condition, set)('judged')}
      />
    );
  }
  const deed = 'destroy' in condition ? 'destroy' : 'detect' in condition ? 'detect' : 'protect';
  return <TargetField draft={draft} condition={condition} set={set} deed={deed} />;
}

/** What must be done, to follow the choice of who does it. Objectives and events share it. */
export function ConditionFields({ draft, condition, set, verbs }: TermsProps & { verbs: readonly Verb[] }) {
  const { side, team } = condition;
  function choose(chosen: string): void {
    const verb = verbs.find((each) => each === chosen);
    const changed = verb && conditionFor(draft, { side, team }, verb, condition);
    if (changed) set(changed);
  }
  return (
    <>
      <Choose
        aria-label="What they do"
        names={verbs.map((verb) => [verb, VERB_WORDS[verb]])}
        value={verbOf(condition)}
        onChange={choose}
      />
      <Terms draft={draft} condition={condition} set={set} />
    </>
  );
}
