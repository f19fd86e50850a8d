import { useState } from 'react';
import { listed } from '../../shared/base/text/words';
import { STATION_LIMITS } from '../../shared/team/station/limits';
import { crewText, holdersOf, officerName, POSTS, postTitle, type Post } from '../../shared/team/station/posts';
import { Menu } from '../ui/menu';
import { Answer } from './common/answer';
import { useOfficer } from './common/use-officer';
import { useStation } from './common/use-station';

const JOBS: Readonly<Record<Post, string>> = {
  navigator: 'Fly the ship.',
  sensors: 'Find foes, and name the threat.',
  weapons: 'Fire lasers and torpedoes.',
  energy: 'Run the reactor and batteries.',
  comms: 'Talk to allies.',
  captain: 'See the plan, and hand it in.',
};

/** A post may be shared, and one that is left empty holds nobody up. */
export function ChoosePosts({ onDone }: { onDone: () => void }) {
  const { link, bridge: workspace } = useStation();
  const { me, take } = useOfficer();
  const [name, setName] = useState(me?.name ?? '');
  const [chosen, setChosen] = useState(me?.posts ?? []);
  const others = workspace.crew.filter(({ officer }) => officer !== me?.officer);
  const toggle = (post: Post) => setChosen(POSTS.filter((each) => chosen.includes(each) !== (each === post)));
  function finish(posts: readonly Post[]): void {
    take(posts, name);
    onDone();
  }
  const leavers = others.map((member) => ({
    label: `${officerName(member)}: ${listed(member.posts.map(postTitle))}`,
    run: () => link.send({ type: 'take-posts', officer: member.officer, posts: [] }),
  }));
  return (
    <section className="station-page station-crew" aria-label="Posts">
      <div className="row">
        <h2 className="grow">Take one post, or several</h2>
        {leavers.length > 0 && <Menu label="Strike off" items={leavers} />}
      </div>
      <div className="station-posts" data-repeats>
        {POSTS.map((post) => {
          const holders = holdersOf(others, post);
          return (
            <button key={post} aria-pressed={chosen.includes(post)} onClick={() => toggle(post)}>
              <span>
                <b>{postTitle(post)}</b> <small className="muted">{JOBS[post]}</small>
              </span>{' '}
              <span className={`clip ${holders.length > 0 ? 'good' : 'muted'}`}>{crewText(holders) || 'Free'}</span>
            </button>
          );
        })}
      </div>
      <input
        aria-label="Your name"
        placeholder="Your name, for the crew"
        autoComplete="given-name"
        maxLength={STATION_LIMITS.officerNameLength}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <div className="row">
        <button className="grow" onClick={() => finish([])}>
          Whole bridge
        </button>
        <button className="primary grow" disabled={chosen.length === 0} onClick={() => finish(chosen)}>
          {chosen.length > 1 ? 'Take these posts' : 'Take this post'}
        </button>
      </div>
    </section>
  );
}

/** An officer who joined first, and so was asked nothing, is told once that the others have begun to take posts. */
export function CrewHasFormed({ onChoose }: { onChoose: () => void }) {
  const { crew } = useStation().bridge;
  const { me, take } = useOfficer();
  if (me || crew.length === 0) return null;
  return (
    <div className="station-notices">
      <Answer buttons={{ 'Keep the bridge': () => take([]), 'Take a post': onChoose }}>
        Your crew is taking posts.
      </Answer>
    </div>
  );
}
