import { distinct } from '../../../shared/base/core/lists';
import { namesOf } from '../../../shared/base/core/names';
import { LIMITS } from '../../../shared/base/text/limits';
import { SETTINGS, settingValue, type Setting } from '../../../shared/model/rules/settings';
import { findSide, placementsOf, sidesOf, type Scenario } from '../../../shared/model/scenario/scenario';
import { EVERYONE, type Action, type RuleChange } from '../../../shared/model/scenario/story';
import { Choose, OptionGroup } from '../../ui/choose';
import { RemoveButton } from '../../ui/form-fields';
import type { MenuItem } from '../../ui/menu';
import { fieldProps } from '../../workshop/bind';
import type { EditorPageProps } from '../../workshop/draft';
import { SettingInput } from './rules-page';

const pathOf = ({ path }: Setting): string => path.join('.');

const reservesOf = (draft: Scenario): string[] => namesOf(placementsOf(draft).filter(({ reserve }) => reserve));

const unchanged = (draft: Scenario, setting: Setting): RuleChange => ({
  setting: pathOf(setting),
  value: settingValue(draft.rules, setting),
});

const leftBy = (changes: readonly RuleChange[]): Setting[] =>
  SETTINGS.filter((each) => !changes.some(({ setting }) => setting === pathOf(each)));

/** A team may also leave its allies, for a side of its own name. */
const sidesOpenTo = ({ teams }: Scenario, team: string): string[] =>
  distinct([...sidesOf(teams), findSide(teams, team) ?? team]);

/** The menu of what an event can be given to do. */
export function actionOffers(draft: Scenario, actions: readonly Action[], set: (all: Action[]) => void): MenuItem[] {
  const isFull = actions.length >= LIMITS.actions;
  const offer = (label: string, action?: Action | ''): MenuItem => ({
    label,
    disabled: !action || isFull,
    run: () => action && set([...actions, action]),
  });
  const reserves = reservesOf(draft);
  const brought = draft.events?.flatMap((event) => event.do.flatMap((it) => ('arrive' in it ? it.arrive : [])));
  const arrive = reserves.find((name) => !brought?.includes(name)) ?? reserves[0];
  const turncoat = draft.teams.at(-1);
  const joins = turncoat && sidesOpenTo(draft, turncoat.name).find((side) => side !== turncoat.side);
  // An event's settings are checked together, so they are kept in one action.
  const earlier = actions.find((action) => 'rules' in action);
  const left = leftBy(earlier?.rules ?? []);
  const setting = left.find((each) => pathOf(each) === 'sensors.perScan') ?? left[0];
  const rules = setting && { rules: [...(earlier?.rules ?? []), unchanged(draft, setting)] };
  const changeRule = offer('Change a House figure', rules);
  return [
    offer(`Bring in a reserve${arrive ? '' : ' (make one on the map first)'}`, arrive && { arrive }),
    offer('Send a message', { tell: EVERYONE, text: '' }),
    earlier && rules ? { ...changeRule, run: () => set(actions.with(actions.indexOf(earlier), rules)) } : changeRule,
    offer('Make a team change sides', joins && { team: turncoat.name, joins }),
  ];
}

interface ActionProps<A extends Action = Action> extends EditorPageProps {
  action: A;
  /** With no action, it is removed. */
  set: (changed?: Action) => void;
}

function RuleLines({ draft, action: { rules }, set }: ActionProps<Extract<Action, { rules: unknown }>>) {
  return rules.map(({ setting: path, value }, index) => {
    const setting = SETTINGS.find((each) => pathOf(each) === path);
    if (!setting) return null;
    const offered = leftBy(rules.toSpliced(index, 1));
    const change = (changed: RuleChange) => set({ rules: rules.with(index, changed) });
    const choose = (chosen: string) => change(unchanged(draft, offered.find((it) => pathOf(it) === chosen) ?? setting));
    const remove = () => set(rules.length > 1 ? { rules: rules.toSpliced(index, 1) } : undefined);
    const usual = settingValue(draft.rules, setting);
    const unit = typeof usual === 'number' ? setting.bounds?.unit : '';
    return (
      <div key={index} className="row">
        <div className="row wrap grow sentence">
          Change
          <Choose aria-label="Figure to change" title={setting.meaning} value={path} onChange={choose}>
            {distinct(offered.map(({ group }) => group)).map((group) => (
              <OptionGroup
                key={group}
                label={group}
                names={offered.flatMap((it) => (it.group === group ? [[pathOf(it), it.label] as const] : []))}
              />
            ))}
          </Choose>
          from {typeof usual === 'boolean' ? (usual ? 'on' : 'off') : usual}
          {unit} to
          <SettingInput setting={setting} value={value} set={(next) => change({ setting: path, value: next })} />
        </div>
        <RemoveButton what={`the change of ${setting.label}`} onClick={remove} />
      </div>
    );
  });
}

function ActionWords({ draft, action, set }: ActionProps<Exclude<Action, { rules: unknown }>>) {
  const { teams } = draft;
  if ('arrive' in action) {
    return (
      <>
        Bring in
        <Choose aria-label="Reserve" names={reservesOf(draft)} {...fieldProps(action, set)('arrive')} />
      </>
    );
  }
  if ('tell' in action) {
    return (
      <>
        Tell
        <Choose aria-label="Who is told" names={[[EVERYONE, 'everyone']]} {...fieldProps(action, set)('tell')}>
          <OptionGroup label="Sides" names={sidesOf(teams)} />
          <OptionGroup label="Teams" names={namesOf(teams).filter((name) => !findSide(teams, name))} />
        </Choose>
        <textarea
          className="sentence-text"
          aria-label="Message"
          placeholder="What they are told"
          rows={1}
          maxLength={LIMITS.proseLength}
          value={action.text}
          onChange={({ target }) => set({ ...action, text: target.value })}
        />
      </>
    );
  }
  const { team, joins } = action;
  const turn = (name: string) => set({ team: name, joins: findSide(teams, joins) ?? findSide(teams, name) ?? name });
  const sides = sidesOpenTo(draft, team).map(
    (side) => [side, findSide(teams, side) ? side : 'a side of its own'] as const,
  );
  return (
    <>
      Make
      <Choose aria-label="Team that changes sides" names={namesOf(teams)} value={team} onChange={turn} />
      join
      <Choose aria-label="Its new side" names={sides} value={joins} onChange={(side) => set({ team, joins: side })} />
    </>
  );
}

export function ActionFields({ draft, action, set, number }: ActionProps & { number: number }) {
  if ('rules' in action) return <RuleLines draft={draft} action={action} set={set} />;
  return (
    <div className="row">
      <div className="row wrap grow sentence">
        <ActionWords draft={draft} action={action} set={set} />
      </div>
      <RemoveButton what={`action ${number}`} onClick={() => set()} />
    </div>
  );
}
