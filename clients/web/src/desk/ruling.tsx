// Ruling on a dispute.

import type { Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import type { Game } from "../client/game";
import { Button, Field, Select, Words } from "../page/controls";
import { Form } from "../page/forms";
import { tr } from "../page/language";
import { Claim } from "./disputes";
import { RewindFields, useRewind } from "./preview";
import { standingMoves, type Terms } from "./rewind";

interface Props {
  game: Game;
  dispute: Schemas["Dispute"];
  /** Given while the evidence is that of another event. */
  onExamine?: () => void;
}

export function Ruling({ game, dispute, onExamine }: Props) {
  const disputed = dispute.disputed_version;
  // Just before a move that is already undone lies an undone branch, which nobody asked for.
  const rewind = useRewind(game, (now) =>
    standingMoves(now).some(({ version }) => version === disputed) ? [disputed - 1] : [],
  );
  const [verdict, setVerdict] = useState<Schemas["Ruling"]["verdict"]>("upheld");
  const [reason, setReason] = useState("");
  const post = (terms: Terms | null) =>
    game.table.rule(dispute.version, { verdict, reason, ...terms });
  return (
    <section class="card ruling">
      <Claim game={game} dispute={dispute} />
      {onExamine && <Button label={tr("Show that move")} look="quiet" onPress={onExamine} />}
      <Form
        label={tr("Give the ruling")}
        onSubmit={() => (verdict === "upheld" ? rewind.send(post) : post(null))}
      >
        <Field label={tr("Verdict")}>
          <Select
            choices={[
              ["upheld", tr("Upheld")],
              ["rejected", tr("Rejected")],
            ]}
            value={verdict}
            onChange={setVerdict}
          />
        </Field>
        {verdict === "upheld" && (
          <RewindFields game={game} rewind={rewind} nowhere={tr("Nowhere: the game stands")} />
        )}
        <Field label={tr("Reason")}>
          <Words value={reason} onChange={setReason} required />
        </Field>
      </Form>
    </section>
  );
}
