import { refusalText, type Refusal } from '../../shared/base/core/result';
import { hasNoControl, whoRuns } from '../../shared/model/room/public-room';
import { slotOf, type Act } from '../../shared/team/station/act';
import type { BoxConflict } from '../../shared/formats/orders/conflicts';
import { boxConflicts, conflictsWithControl } from '../../shared/team/station/conflicts';
import type { Notice } from '../../shared/team/station/workspace';
import { useStorageFailed } from '../ui/kept-store';
import { usePressGuard } from '../ui/press-guard';
import { AutoNotices } from './auto-notices';
import { Answer } from './common/answer';
import { actText, type UnsentAct } from './common/unsent-acts';
import { useChoice, useEntries, useOnItsWay, useStation, useUnreadNews } from './common/use-station';

const Versions = ({ conflicts, whose }: { conflicts: readonly BoxConflict[]; whose: string }) =>
  conflicts.map((conflict) => (
    <span key={slotOf(conflict)} className="station-held">
      {conflict.vessel}, {conflict.box}: {whose} <b>{conflict.theirs || 'blank'}</b>, and you typed{' '}
      <b>{conflict.text || 'a blank'}</b>.
    </span>
  ));

function RefusedAct({ item: { key, act, turn }, refusal }: { item: UnsentAct; refusal: Refusal }) {
  const { link, view } = useStation();
  const entries = useEntries();
  const conflicts = act.type === 'write' && turn === view.turn ? boxConflicts(view, entries, act.entries) : [];
  const settle = (keep: 'mine' | 'theirs') => () => link.settle(key, keep);
  const OK = () => link.dismiss(key);
  if (conflicts.length > 0) {
    return (
      <Answer tone="danger" title="Not used." buttons={{ 'Keep theirs': settle('theirs'), 'Use mine': settle('mine') }}>
        Someone else typed there first. <Versions conflicts={conflicts} whose="it is now" />
      </Answer>
    );
  }
  if (act.type === 'hand-in') {
    return (
      <Answer tone="danger" title="Not handed in." buttons={{ OK }}>
        {refusalText(refusal)}
      </Answer>
    );
  }
  const again = act.type === 'write' && !view.ending && { [`Put it in turn ${view.turn}`]: settle('mine') };
  return (
    <Answer tone="danger" title="Refused." buttons={{ ...again, OK }}>
      {refusalText(refusal)} <span className="station-held">{actText(act)}</span>
    </Answer>
  );
}

/** The team's typing hides what Control has entered in the same boxes since, so both are shown here. */
function ControlConflicts() {
  const { link, view, room } = useStation();
  const conflicts = conflictsWithControl(view, useEntries());
  if (useOnItsWay('hand-in') || conflicts.length === 0) return null;
  const keepTheirs = () =>
    link.send({ type: 'write', entries: conflicts.map(({ vessel, box, theirs }) => ({ vessel, box, text: theirs })) });
  const insists = conflicts.map(({ vessel, box, text, theirs }) => ({ vessel, box, text, replaces: theirs }));
  const buttons = {
    [hasNoControl(room) ? "Keep the host's" : "Keep Control's"]: keepTheirs,
    'Hand in ours': () => link.send({ type: 'hand-in', insists }),
  };
  return (
    <Answer tone="danger" title="Which is right?" buttons={buttons}>
      <Versions conflicts={conflicts} whose={`${whoRuns(room)} has`} />
    </Answer>
  );
}

const RETRY_LABELS: Partial<Record<Act['type'], string>> = {
  write: 'Put it in the boxes',
  'hand-in': 'Hand in again',
  message: 'Send again',
};

function FromControl({ notice }: { notice: Notice }) {
  const { link, view } = useStation();
  const retry = notice.retry && notice.turn === view.turn && !view.ending && RETRY_LABELS[notice.retry.type];
  const isKept = notice.retry?.type === 'write' && notice.turn > view.turn;
  const buttons = {
    ...(retry && { [retry]: () => link.dismissNotice(notice, true) }),
    [isKept ? 'Discard' : 'OK']: () => link.dismissNotice(notice),
  };
  return (
    <Answer tone={isKept ? 'warn' : 'danger'} buttons={buttons}>
      {notice.text}
      {isKept && <span className="station-held">You can put it back when that turn opens.</span>}
    </Answer>
  );
}

/** Whatever an officer must see on any page. What needs an answer comes first, so that it is never scrolled away. */
export function StationNotices() {
  const { link, room, view, standing, trouble, outbox, wentBack } = useStation();
  const storageFailed = useStorageFailed();
  const { unread, markRead } = useUnreadNews('answers', (news) => news.type === 'message' && news.from === 'Control');
  const [heard = [], setHeard] = useChoice<readonly string[]>('announcements heard');
  // They are shown one at a time, the latest first, so that they never take the room of the plot.
  const announced = room.announcements.filter(({ id }) => !heard.includes(id)).toReversed();
  const hear = () =>
    setHeard(room.announcements.flatMap(({ id }) => (heard.includes(id) || id === announced[0]?.id ? id : [])));
  const notices = link.notices();
  // A notice that comes or goes moves the buttons of the others.
  const refused = outbox.flatMap(({ key, refusal }) => (refusal ? key : []));
  const conflicts = conflictsWithControl(view, useEntries()).map(({ theirs }) => theirs);
  const guard = usePressGuard(
    [
      refused,
      conflicts,
      notices.map(({ id }) => id),
      unread.length,
      announced[0]?.id,
      standing.missed,
      room.drawOffers,
      wentBack || '',
    ].join(),
  );
  return (
    <div className="station-notices" role="status" {...guard}>
      {trouble && (
        <p data-tone="warn">
          <strong>{trouble.cause === 'offline' ? 'No connection to the game.' : trouble.message}</strong> Trying again.
          What you type is kept{storageFailed && ' while this page is open'}.
        </p>
      )}
      {outbox.map((item) => item.refusal && <RefusedAct key={item.key} item={item} refusal={item.refusal} />)}
      <ControlConflicts />
      {notices.toReversed().map((notice) => (
        <FromControl key={notice.id} notice={notice} />
      ))}
      {unread.length > 0 && (
        <Answer tone="warn" title={hasNoControl(room) ? 'From the host.' : 'From Control.'} buttons={{ OK: markRead }}>
          {unread.map(({ text }, index) => (
            <span key={index} className="station-held">
              {text}
            </span>
          ))}
        </Answer>
      )}
      {wentBack && (
        <Answer
          tone="warn"
          title={`Turn ${view.turn} is open again.`}
          buttons={{ OK: () => link.saveDraft({ wentBack: false }) }}
        >
          {whoRuns(room)} has taken back its result. Look over your cards.
        </Answer>
      )}
      <AutoNotices />
      {view.ending && <p>The game is over.{view.ending.winner && ` Victory for ${view.ending.winner}.`}</p>}
      {standing.queried && <p data-tone="warn">{whoRuns(room)} has a question about your cards.</p>}
      {announced.length > 0 && (
        <Answer
          className="station-announced"
          buttons={{ [announced.length > 1 ? `Next of ${announced.length}` : 'OK']: hear }}
        >
          {announced[0]?.text}
        </Answer>
      )}
    </div>
  );
}
