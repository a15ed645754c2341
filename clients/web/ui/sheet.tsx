import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeOnBack } from '../state/layers.ts';
import { useAction } from '../state/requests.ts';
import { commonText as t } from '../text/phrases.ts';
import { Button, FailureNote } from './button.tsx';
import { useArrived } from './double-tap.ts';
import { Toast } from './status.tsx';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, which rises from the bottom on a phone. Back closes it. It ignores the tail of the tap that opened it. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const arrived = useArrived();
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useLayoutEffect(() => closeOnBack(() => dialog.current?.close()), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      class={arrived ? 'sheet' : 'sheet arriving'}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={({ target }) => arrived && target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t('close')} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  readonly label: string;
  readonly warning: string;
  readonly onConfirm: () => Promise<unknown>;
  /** The name of a button that shows only a cross. */
  readonly iconOnly?: boolean;
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ label, warning, onConfirm, iconOnly }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const close = () => setAsking(false);
  return (
    <>
      {iconOnly ? (
        <Button kind="quiet" icon="close" label={label} onClick={() => setAsking(true)} />
      ) : (
        <Button onClick={() => setAsking(true)}>{label}</Button>
      )}
      {asking && (
        <Sheet title={`${label}?`} onClose={close}>
          <p>{warning}</p>
          <FailureNote of={action} />
          <Button kind="danger" busy={action.busy} onClick={() => action.run(() => onConfirm().then(close))}>
            {label}
          </Button>
          <Button onClick={close}>{t('cancel')}</Button>
        </Sheet>
      )}
    </>
  );
}
