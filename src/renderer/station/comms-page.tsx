import { contactReport } from '../../shared/team/station/contact-report';
import { Choose } from '../ui/choose';
import { Field, SelectField } from '../ui/field';
import { useComms, type LoggedLine } from './common/use-comms';
import { useChoice, useOnItsWay, useStation } from './common/use-station';

function Log({ title, lines }: { title: string; lines: readonly LoggedLine[] }) {
  return (
    <section className="station-section">
      <h2 className="eyebrow">{title}</h2>
      <ul>
        {lines.toReversed().map(({ head, text }, index) => (
          <li key={index}>
            <small className="muted">{head}</small>
            {text}
          </li>
        ))}
        {lines.length === 0 && <li className="muted">Nothing.</li>}
      </ul>
    </section>
  );
}

function Report({ to }: { to: readonly string[] }) {
  const { view, link } = useStation();
  const [contact = '', setContact] = useChoice<string>('contact to report');
  const names = [...view.contacts, ...view.lost]
    .sort((a, b) => Number(a.ally) - Number(b.ally))
    .map(({ name }) => name);
  const report = contactReport(view, contact);
  const pass = () => {
    link.send({ type: 'report', to, contact });
    setContact('');
  };
  if (names.length === 0) return null;
  return (
    <Field label="Contact report" hint={report.ok && report.value} className="station-report">
      <span className="row">
        <Choose
          className="grow"
          aria-label="Contact report"
          none="Choose…"
          names={names}
          value={contact}
          onChange={setContact}
        />
        <button type="button" disabled={!report.ok} onClick={pass}>
          Pass on
        </button>
      </span>
    </Field>
  );
}

export function CommsPage() {
  const { byHand } = useStation();
  const onItsWay = useOnItsWay('message', 'report');
  const { to, received, sent, whoReads, isEmpty, audience, draft, send } = useComms();
  const inbox = <Log title="Received, this turn and last" lines={received} />;

  if (byHand) {
    return (
      <div className="station-page stack">
        <p className="muted">A turn file sends nothing. Write to your allies, and to Control, where you got it.</p>
        {inbox}
      </div>
    );
  }
  return (
    <div className="station-page stack">
      <form className="card stack" onSubmit={send}>
        <SelectField label="To" hint={whoReads} {...audience} />
        <Field label="Message">
          <textarea rows={2} {...draft} />
        </Field>
        <button className="primary" disabled={isEmpty}>
          Send
        </button>
        <Report to={to} />
        {onItsWay && <p className="warning">Sending…</p>}
      </form>
      {inbox}
      <Log title="Sent" lines={sent} />
    </div>
  );
}
