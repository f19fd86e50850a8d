import { expect, test } from 'vitest';
import { loadScenario } from '../../../../src/main/files/scenarios';
import { playBattle } from '../../../../src/shared/authoring/simulation/battle';
import { storyOf } from '../../../../src/shared/control/replay/stories';
import { CONTROL } from '../../../../src/shared/model/team/audience';
import { acmiOf } from '../../../../src/shared/team/replay/acmi';
import { cruisers, Recorder } from '../../../support/battles';
import { must } from '../../../support/games';

const linesOf = ({ record, game }: Recorder, team?: string): string[] =>
  acmiOf(storyOf(record, team ?? CONTROL, game)).split('\n');

test('a vessel is placed in metres and degrees, 10 seconds to a turn', () => {
  const lines = linesOf(
    new Recorder(
      cruisers({ Blue: { name: 'Valiant', at: [10, 20, -5], vector: [5, 0, 0], heading: '95 -15' } }),
    ).resolve(),
  );
  expect(lines.slice(0, 3)).toEqual([
    'FileType=text/acmi/tacview',
    'FileVersion=2.2',
    '0,ReferenceTime=2021-01-01T12:00:00Z',
  ]);
  expect(lines.slice(6)).toEqual([
    '#0',
    '1,T=0.0089831|0.0179662|2000|0|-15|95|1000|2000|95,Name=Valiant,Type=Air+FixedWing,Color=Blue,Group=Blue,Coalition=Blue',
    '0,Event=Bookmark|Turn 1',
    '#10',
    '1,T=0.0134747|0.0179662|2000|0|-15|95|1500|2000|95',
    '0,Event=Bookmark|Turn 2',
    '',
  ]);
});

test.each([undefined, 'Red'])(
  'in a whole battle as %s knew it, time runs forward and no object is used once it is gone',
  (team) => {
    const story = storyOf(playBattle(must(loadScenario('home-defence')), 'acmi').record, team ?? CONTROL);
    const alive = new Set<string>();
    const kills: string[] = [];
    let time = -1;
    for (const line of acmiOf(story).trimEnd().split('\n').slice(6)) {
      const [, id = '', transform] = /^(\w+),T=([^,]+)/.exec(line) ?? [];
      const [, event, about = ''] = /^0,Event=(\w+)\|(\w+)\|/.exec(line) ?? [];
      if (line.startsWith('#')) {
        expect(Number(line.slice(1))).toBeGreaterThan(time);
        time = Number(line.slice(1));
      } else if (line.startsWith('-')) expect(alive.delete(line.slice(1)), line).toBe(true);
      else if (transform) {
        expect(alive.has(id) || line.includes(',Type='), line).toBe(true);
        expect(transform.split('|').map(Number).filter(Number.isFinite)).toHaveLength(9);
        expect(Number(transform.split('|')[2]), 'above the sea').toBeGreaterThan(0);
        alive.add(id);
      } else if (event) expect(alive.has(about), line).toBe(true);
      if (event === 'Destroyed') kills.push(about);
    }
    expect(kills.length).toBeGreaterThan(3);
  },
);

test('a lost contact leaves the area, and its true course is not in the team’s file', () => {
  const teams = {
    Blue: { name: 'Valiant', at: [0, 0, 0] },
    Red: { name: 'Marauder', at: [30, 0, 0], vector: [200, 0, 0] },
  };
  const lines = linesOf(new Recorder(cruisers(teams)).resolve(3), 'Blue');
  expect(lines).toContain('0,Event=LeftArea|2|');
  expect(lines.slice(lines.indexOf('-2')).filter((line) => line.startsWith('2,'))).toEqual([]);
  expect(lines.join()).not.toMatch(/Marauder|Group=Red/);
});

test('a name cannot add a property, a field or a line', () => {
  const lines = linesOf(
    new Recorder(cruisers({ 'Us,Color=Red': { name: 'A|B\\', at: [0, 0, 0] } })).run('A|B\\: release T1').resolve(),
  );
  expect(lines[7]).toMatch(/,Name=A¦B＼,Type=[\w+]+,Color=\w+,Group=Us\\,Color=Red,/);
  expect(lines).toContain('0,Event=Message|1|A¦B＼ releases T1.');
});
