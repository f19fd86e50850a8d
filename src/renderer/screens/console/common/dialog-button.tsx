import { useState, type ComponentProps } from 'react';
import { Dialog } from '../../../ui/dialog';

type DialogButtonProps = Omit<ComponentProps<typeof Dialog>, 'onClose'> & { label: string; className?: string };

/** Its children are mounted only while the dialog is open. */
export function DialogButton({ label, className, ...dialog }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
