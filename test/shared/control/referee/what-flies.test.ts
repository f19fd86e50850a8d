import { describe, expect, test } from 'vitest';
import { planMove } from '../../../../src/shared/movement/planning/plan';
import { whyItCoasts } from '../../../../src/shared/team/bridge/knock-on';
import { viewWith } from '../../../../src/shared/team/station/cards';
import { tryOrders } from '../../../support/games';
import { table } from '../../../support/local-match';

const RESOLVE = { type: 'resolve' } as const;
const card = (fields: object) =>
  ({ type: 'orders', orders: [{ type: 'card', vessel: 'Valiant', card: fields }] }) as const;

function flown(play: (hall: ReturnType<typeof table>) => void) {
  const hall = table();
  play(hall);
  hall.run(RESOLVE);
  const leftOut = hall.station('Blue').bridge.notices.filter(({ type }) => type === 'boxes-left-out');
  return {
    card: hall.vessel('Valiant').lastMove?.card,
    leftOut: leftOut.flatMap(({ retry }) => retry.entries.map(({ box }) => box)),
  };
}

describe("what a team's boxes hold when the turn closes", () => {
  test.each([
    [{ bearing: '10', burn: '1', scan: '2' }, { turn: { bearing: 10 }, thrust: { burn: 1 }, scan: 2 }, []],
    [{ bearing: '10', burn: '1', scan: '9' }, { turn: { bearing: 10 }, thrust: { burn: 1 } }, ['scan']],
    [{ bearing: '10x', burn: '1', scan: '2' }, { scan: 2 }, ['bearing', 'burn']],
    [{ intent: 'evade Zulu', scan: '2', release: 'T7' }, { scan: 2 }, ['release', 'intent']],
  ])('of %o flies %o', (boxes, wanted, leftOut) => {
    expect(flown(({ write }) => write('Blue', 'Valiant', boxes))).toEqual({ card: wanted, leftOut });
  });

  test.each([
    [{}, { bearing: '10', burn: '1', scan: '2', reactor: 'x' }],
    [{}, { bearing: '10x', burn: '1', scan: '2' }],
    [{}, { bearing: '10', burn: '1', intent: 'evade Zulu', scan: '2' }],
    [
      { bearing: '10', burn: '1' },
      { intent: 'evade Zulu', scan: '2' },
    ],
    [{}, { intent: 'evade Alpha', scan: '2', release: 'T7' }],
    [
      { bearing: '10', burn: '1' },
      { bearing: '20x', scan: '1' },
    ],
  ])('after handing in %o and typing %o, is what the bridge showed', (handedIn, typed) => {
    let shown;
    const { card: flew } = flown(({ write, act, station }) => {
      write('Blue', 'Valiant', handedIn);
      act('Blue', { type: 'hand-in' });
      write('Blue', 'Valiant', typed);
      const { view, bridge } = station('Blue');
      const planned = viewWith(view, bridge.entries, bridge.carded);
      shown = planMove(planned, planned.vessels[0]).card;
    });
    expect(flew.scan).toBe(Number(typed.scan));
    expect(shown).toEqual(flew);
  });

  test('gives its warnings once', () => {
    const { write, run } = table();
    write('Blue', 'Valiant', { burn: '99' });
    const warnings = run(RESOLVE).steps.flatMap(({ played }) => played.flatMap((command) => command.warnings));
    expect(warnings.filter(({ cause }) => cause === 'burn-cut')).toHaveLength(1);
  });

  test('flies after a hand-in too, and Not ready takes away only the mark', () => {
    const result = flown(({ write, act, station, board }) => {
      write('Blue', 'Valiant', { burn: '1' });
      act('Blue', { type: 'hand-in' });
      act('Blue', { type: 'not-ready' });
      expect([station('Blue').standing.handedIn, board().teams[0].cards]).toEqual([false, 'missing']);
      write('Blue', 'Valiant', { scan: '1' });
    });
    expect(result.card).toEqual({ thrust: { burn: 1 }, scan: 1 });
  });

  test('makes no burn that was handed in for another heading than the refused one', () => {
    const result = flown(({ write, act }) => {
      write('Blue', 'Valiant', { bearing: '10', burn: '1', scan: '1' });
      act('Blue', { type: 'hand-in' });
      write('Blue', 'Valiant', { bearing: '27x' });
    });
    expect(result).toEqual({ card: { scan: 1 }, leftOut: ['bearing', 'burn'] });
  });

  test("leaves a clashing card of Control's its steering, and uses the other boxes", () => {
    const result = flown(({ act, run }) => {
      const typed = { bearing: '10', burn: '1', scan: '2' };
      const entries = Object.entries(typed).map(([box, text]) => ({ vessel: 'Valiant', box, text, replaces: '' }));
      act('Blue', { type: 'write', entries });
      run(card({ turn: { bearing: 350 } }));
    });
    expect(result).toEqual({ card: { turn: { bearing: 350 }, scan: 2 }, leftOut: ['bearing', 'burn'] });
  });

  test('is not used for a team that Control leaves out', () => {
    const { write, give, vessel, station } = table();
    write('Blue', 'Valiant', { burn: '1' });
    write('Red', 'Marauder', { burn: '1' });
    expect(give({ type: 'commands', commands: [RESOLVE], leaveOut: ['Bleu'] })).toMatchObject({ ok: false });
    give({ type: 'commands', commands: [RESOLVE], leaveOut: ['Blue'] });
    expect(['Valiant', 'Marauder'].map((name) => vessel(name).lastMove?.card)).toEqual([{}, { thrust: { burn: 1 } }]);
    expect(station('Blue').bridge.notices).toMatchObject([{ type: 'boxes-left-out', turn: 2 }]);
  });
});

describe('an order at a contact that has died', () => {
  test.each(['evade Alpha', 'Alpha', 'range 50 Alpha'])(
    'in the box as "%s" lapses, and the rest is handed in',
    (intent) => {
      const { write, destroy, act, run, vessel, station } = table();
      write('Blue', 'Valiant', { intent, scan: '2' });
      destroy('Marauder');
      act('Blue', { type: 'hand-in' });
      expect(station('Blue').view.news.at(-1)).toMatchObject({ what: 'intent-lapsed', target: 'Alpha' });
      run(RESOLVE);
      expect(vessel('Valiant')).toMatchObject({ velocity: [0, 0, 0], lastMove: { energy: { scan: 2 } } });
    },
  );

  test('lapses before the move if the team kills it after handing in', () => {
    const { write, destroy, act, run, vessel, station } = table();
    write('Blue', 'Valiant', { intent: 'evade Alpha' });
    act('Blue', { type: 'hand-in' });
    destroy('Marauder');
    run(RESOLVE);
    expect(vessel('Valiant').velocity).toEqual([0, 0, 0]);
    expect(station('Blue').view.news.filter(({ what }) => what === 'intent-lapsed')).toHaveLength(1);
  });

  test('blocks no file of orders, even turns later', () => {
    const { destroy, run, game } = table();
    destroy('Marauder');
    for (let turn = 0; turn < 3; turn++) run(RESOLVE);
    const text = 'Valiant: intercept Alpha, release T1\nValiant T1: fuse 20 Alpha\nValiant: FIRE LASER! Alpha';
    const { value } = tryOrders(game(), text, 'Blue');
    expect(value.told.map(({ news }) => news.what)).toEqual(['intent-lapsed', 'fuse-lapsed', 'void']);
    expect(value.warnings.filter(({ cause }) => cause === 'lapsed')).toHaveLength(2);
  });

  test('blocks no hand-in, even turns later, and the bridge says why it lapses', () => {
    const { destroy, run, write, refusal, station } = table();
    destroy('Marauder');
    for (let turn = 0; turn < 3; turn++) run(RESOLVE);
    write('Blue', 'Valiant', { intent: 'intercept alpha', scan: '2' });
    const planned = viewWith(station('Blue').view, station('Blue').bridge.entries);
    const [ship] = planned.vessels;
    expect(whyItCoasts(planned, ship, planMove(planned, ship))).toMatch(/^alpha is gone/i);
    expect(refusal('Blue', { type: 'hand-in' })).toBeUndefined();
  });

  test('stands if the team has only lost the contact', () => {
    const { destroy, run, write, act, vessel } = table();
    const hide = { type: 'contact', team: 'Blue', vessel: 'Marauder', detected: false } as const;
    run(RESOLVE);
    run({
      type: 'overrule',
      change: {
        ...hide,
        lastTold: {
          seen: 1,
          since: 1,
          position: [8, 0, 0],
          estimate: [8, 0, 0],
          vector: { speed: 0, bearing: 0, elevation: 0 },
        },
      },
      reason: 'Test',
    });
    destroy('Marauder');
    write('Blue', 'Valiant', { intent: 'evade Alpha' });
    act('Blue', { type: 'hand-in' });
    expect(vessel('Valiant').navigation?.intent).toEqual({ type: 'evade', target: 'Alpha' });
  });
});
