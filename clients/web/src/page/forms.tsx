// Forms and dialogs that show a refusal where it happened, and keep what was typed.

import type { ComponentChildren, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refused, useAttempt } from "./attempts";
import { Button } from "./controls";
import { tr } from "./language";

interface FormProps {
  /** That of its button. */
  label: string;
  onSubmit: () => unknown;
  onCancel?: () => void;
  name?: string;
  verbatim?: boolean;
  children?: ComponentChildren;
}

export function Form({ label, onSubmit, onCancel, name, verbatim, children }: FormProps) {
  const { run, busy, error } = useAttempt();
  function submit(event: Event) {
    event.preventDefault();
    run(onSubmit);
  }
  // A browser cannot point at a faulty field that is folded away.
  function unfold({ target }: TargetedEvent) {
    if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
  }
  return (
    <form aria-label={name} onSubmit={submit} onInvalidCapture={unfold}>
      {children}
      <Refused error={error} verbatim={verbatim} />
      <div class="buttons">
        {/* A button that is truly disabled would lose the focus. */}
        <button type="submit" class="primary" aria-disabled={busy}>
          {label}
        </button>
        {onCancel && <Button label={tr("Cancel")} onPress={onCancel} />}
      </div>
    </form>
  );
}

export interface Closable {
  onClose: () => void;
}

interface DialogProps extends Closable {
  title: string;
  look?: "sheet";
  children?: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, look, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const box = dialog.current;
    box?.showModal();
    // Closing gives the focus back to its opener, which removal would not.
    return () => box?.close();
  }, []);
  return (
    <dialog ref={dialog} class={look} aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

export function FormDialog({ title, onClose, onSubmit, ...form }: DialogProps & FormProps) {
  async function submit() {
    await onSubmit();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onSubmit={submit} onCancel={onClose} />
    </Dialog>
  );
}

export function Notice({ title, onClose, children }: DialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <Button label={tr("Done")} onPress={onClose} />
      </div>
    </Dialog>
  );
}

interface OpenerProps {
  label: string;
  look?: "primary" | "quiet" | "rule";
  /** With false the button goes, and a dialog that is open stays, with what was typed in it. */
  when?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens the dialog which its child gives. */
export function Opener({ label, look, when = true, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {when && <Button label={label} look={look} onPress={() => setOpen(true)} />}
      {open && children(() => setOpen(false))}
    </>
  );
}
