// Doing something that may be refused, and saying so only while that still holds.

import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { inWords, isRefusal } from "./refusals";

export interface Situation {
  /** That of the game on the page. A refusal is about the game as it then stood. */
  head?: string;
  reachable: boolean;
}

export const SituationContext = createContext<Situation>({ reachable: true });

/** `run` does one deed at a time, and gives whether it succeeded. */
export function useAttempt() {
  const situation = useContext(SituationContext);
  const latest = useRef(situation);
  latest.current = situation;
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; head?: string } | null>(null);

  async function run(deed: () => unknown) {
    if (underWay.current) return false;
    underWay.current = true;
    setBusy(true);
    setFailure(null);
    try {
      await deed();
      return true;
    } catch (error) {
      setFailure({ error, head: latest.current.head });
      return false;
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }

  const holds = failure && stillHolds(failure.error, failure.head, situation);
  return { run, busy, error: holds ? failure.error : null };
}

export function stillHolds(error: unknown, head: string | undefined, now: Situation) {
  if (isRefusal(error, "unreachable") && error.status !== 429) return !now.reachable;
  return now.head === head;
}

export function Refused({ error, verbatim }: { error: unknown; verbatim?: boolean }) {
  return (
    <p class="refusal" role="alert">
      {error ? inWords(error, verbatim) : null}
    </p>
  );
}

interface AttemptProps {
  label: string;
  deed: () => unknown;
  look?: "primary" | "quiet";
  verbatim?: boolean;
}

/** A button with no form of its own, whose refusal stands beside it. */
export function Attempt({ label, deed, look, verbatim }: AttemptProps) {
  const { run, busy, error } = useAttempt();
  return (
    <>
      <button type="button" class={look} aria-disabled={busy} onClick={() => run(deed)}>
        {label}
      </button>
      {error ? <Refused error={error} verbatim={verbatim} /> : null}
    </>
  );
}
