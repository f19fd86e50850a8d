import { memo, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import type { Pass } from '../../../shared/team/replay/debrief';
import { instantAt, secondsAt } from '../../../shared/team/replay/timeline';
import { framing } from '../../scene/camera/pose';
import type { Playback } from '../playback/playback';
import { EnergyChart, SightChart } from './charts';
import './debrief.css';
import { LossList, ObjectiveResults, Passes } from './outcome';

const Sections = memo(function Sections({ player }: { player: Playback }) {
  const show = useStore(player.state, (state) => state.show);
  const believer = useStore(player.state, ({ belief }) => belief?.team);
  const { story } = show;
  const { stage } = player;
  const seek = (turn: number): void => player.seek(secondsAt(show, { turn, moment: 0 }));

  function showPass(pass: Pass): void {
    const [from, to] = pass.pair;
    player.pause();
    player.seek(secondsAt(show, pass));
    const ends = pass.pair.flatMap(({ name }) => stage.marker(name) ?? []).map(({ position }) => position);
    stage.state.setState({ measuringFrom: from.name, selected: to.name, following: undefined });
    stage.steer((pose) => framing(ends, pose, stage.aspect), 'glide');
  }

  return (
    <>
      <ObjectiveResults story={story} />
      <EnergyChart story={story} onSeek={seek} />
      <SightChart story={story} onSeek={seek} believer={believer} />
      <LossList story={story} onSeek={seek} />
      {story.team === undefined && <Passes story={story} onShow={showPass} />}
    </>
  );
});

/** The charts mark the turn being shown through a CSS variable, so they are not drawn again as it plays. */
export function Debrief({ player }: { player: Playback }) {
  const turn = useStore(player.state, ({ show, seconds }) => instantAt(show, seconds).turn);
  return (
    <section className="debrief" aria-label="Debrief" tabIndex={0} style={{ '--turn': turn } as CSSProperties}>
      <Sections player={player} />
    </section>
  );
}
