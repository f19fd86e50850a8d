import { useDeferredValue, useMemo, useRef } from 'react';
import { Dialog } from '../../ui/dialog';
import { RefusalLine } from '../../ui/refusal-line';
import { readDraft, type ScenarioDraft } from '../../workshop/draft';

interface TextDialogProps {
  title: string;
  text: string;
  onType: (text: string) => void;
  onRead: (draft: ScenarioDraft) => void;
  onClose: () => void;
}

/** A file that is refused opens here, to be put right. */
export function TextDialog({ title, text, onType, onRead, onClose }: TextDialogProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const settled = useDeferredValue(text);
  const read = useMemo(() => readDraft(settled), [settled]);
  const line = Number(/line (\d+)/.exec((!read.ok && read.refusal.place) || '')?.[1]);

  function showLine(): void {
    const lines = box.current?.value.split('\n') ?? [];
    const end = lines.slice(0, line).join('\n').length;
    box.current?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    box.current?.focus();
  }

  return (
    <Dialog title={title} size="large" onClose={onClose}>
      <div className="stack">
        <textarea
          ref={box}
          className="scenario-text"
          aria-label="The scenario as YAML"
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => onType(target.value)}
        />
        <div className="row">
          <div className="grow">{!read.ok && <RefusalLine refusal={read.refusal} />}</div>
          {line > 0 && <button onClick={showLine}>Go to line {line}</button>}
          <button
            className="primary"
            disabled={!read.ok || settled !== text}
            onClick={() => read.ok && onRead(read.value)}
          >
            Use this text
          </button>
        </div>
      </div>
    </Dialog>
  );
}
