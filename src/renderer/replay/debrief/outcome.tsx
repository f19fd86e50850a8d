import { useMemo, type ReactNode } from 'react';
import { counted, listed } from '../../../shared/base/text/words';
import { unnoticedPasses, type Pass } from '../../../shared/team/replay/debrief';
import { actorOf, actorMayBeShip, teamIn, type Actor, type Story } from '../../../shared/team/replay/story';
import { metText, whoseText } from '../../../shared/team/sheet/results';
import { CampaignRecord, DeedTable, ScoreTable } from '../../board/score-table';
import { TeamTag } from '../../ui/team-tag';

/** `none` says why the table has no rows. */
const Listing = ({ title, none, children }: { title: string; none?: string | false; children: ReactNode }) => (
  <section>
    <h2>{title}</h2>
    {none && <p className="muted">{none}</p>}
    <table>
      <tbody>{children}</tbody>
    </table>
  </section>
);

const TurnCell = ({ turn, onClick }: { turn: number; onClick: () => void }) => (
  <td className="num">
    <button className="quiet debrief-turn" onClick={onClick}>
      Turn {turn}
    </button>
  </td>
);

export function CrewResults({ story: { results, team } }: { story: Story }) {
  if (!results) return null;
  return (
    <section>
      <h2>How each crew did</h2>
      <ScoreTable results={results} own={team} />
      {/* The true story lists the objectives itself, with who arrived and when. */}
      <DeedTable results={team === undefined ? { ...results, objectives: [] } : results} />
      <CampaignRecord results={results} />
    </section>
  );
}

export function ObjectiveResults({ story }: { story: Story }) {
  if (story.objectives.length === 0 || (story.results && story.team !== undefined)) return null;
  return (
    <Listing title="Objectives">
      {story.objectives.map(({ side, team, text, met, goal }, index) => (
        <tr key={index}>
          <th scope="row">{whoseText({ side, team })}</th>
          <td>
            {text}
            {goal && goal.arrivals.length > 0 && (
              <p className="muted">
                Arrived: {listed(goal.arrivals.map(({ actor, turn }) => `${story.actors[actor]?.name} (turn ${turn})`))}
                .
              </p>
            )}
          </td>
          {/* A team is not told whether its objectives are met. */}
          {story.team === undefined && (
            <td className="num">
              <span className={met === undefined ? 'badge' : 'badge good'}>{metText(met)}</span>
            </td>
          )}
        </tr>
      ))}
    </Listing>
  );
}

const PLURALS = { drone: 'drones', torpedo: 'torpedoes' };

function smallLosses(lost: readonly Actor[]): string {
  const counts = Object.entries(PLURALS).flatMap(([kind, plural]) => {
    const count = lost.filter((actor) => actor.kind === kind).length;
    return count > 0 ? [counted(count, kind, plural)] : [];
  });
  return listed(counts);
}

export function LossList({ story, onSeek }: { story: Story; onSeek: (turn: number) => void }) {
  const losses = story.beats.flatMap((beat) => {
    const actor = beat.type === 'loss' ? actorOf(story, beat) : undefined;
    return actor ? [{ beat, actor, owner: teamIn(actor, beat.turn) }] : [];
  });
  const named = losses.filter(({ actor }) => actorMayBeShip(actor));
  const lostBy = (team: number) => losses.filter(({ owner }) => owner === team).map(({ actor }) => actor);
  const small = story.teams
    .map((team, index) => ({ team, text: smallLosses(lostBy(index)) }))
    .filter(({ text }) => text);
  return (
    <Listing title="Losses" none={losses.length === 0 && 'Nothing has been lost.'}>
      {named.map(({ beat, actor, owner }, index) => (
        <tr key={index}>
          <th scope="row">
            <TeamTag team={story.teams[owner ?? -1] ?? actor} />
          </th>
          <td>{beat.text}</td>
          <TurnCell turn={beat.turn} onClick={() => onSeek(beat.turn)} />
        </tr>
      ))}
      {small.map(({ team, text }) => (
        <tr key={`small ${team.name}`}>
          <th scope="row">
            <TeamTag team={team} />
          </th>
          <td className="muted" colSpan={2}>
            {text} spent or lost
          </td>
        </tr>
      ))}
    </Listing>
  );
}

export function UnnoticedPasses({ story, onShow }: { story: Story; onShow: (pass: Pass) => void }) {
  const passes = useMemo(() => unnoticedPasses(story), [story]);
  return (
    <Listing
      title="Closest passes that nobody noticed"
      none={passes.length === 0 && 'Wherever enemies met, one of them knew it.'}
    >
      {passes.map((pass, index) => (
        <tr key={index}>
          <th scope="row" className="num">
            {pass.range}k
          </th>
          <td>{listed(pass.pair.map(({ name }) => name))}</td>
          <TurnCell turn={pass.turn} onClick={() => onShow(pass)} />
        </tr>
      ))}
    </Listing>
  );
}
