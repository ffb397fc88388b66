// The operator's list of apps: admitting one, replacing its key, and removing it.

import type { Client, Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { Refused } from "../page/attempts";
import { Card, Field, NameBox, TextToCopy } from "../page/controls";
import { Form, FormDialog, Notice, Opener } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { Row } from "./listing";

interface Issued {
  name: string;
  key: string;
}

export function Apps({ operator, round }: { operator: Client; round: number }) {
  const { value: apps, error, reload } = useLoaded(() => operator.apps(), [round]);
  const [name, setName] = useState("");
  // A key is sent only once, so showing it depends on no later request.
  const [issued, setIssued] = useState<Issued | null>(null);

  async function add() {
    setIssued(await operator.createApp(name.trim()));
    setName("");
    reload();
  }

  const deeds = ({ id, name }: Schemas["App"]) => (
    <>
      <Opener label={tr("Replace the key")}>
        {(close) => (
          <FormDialog
            title={tr("Replace the key of {name}", { name })}
            label={tr("Replace it")}
            verbatim
            onSubmit={() => operator.replaceAppKey(id).then(setIssued)}
            onClose={close}
          >
            <p>{tr("The old key stops working at once.")}</p>
          </FormDialog>
        )}
      </Opener>
      <Opener label={tr("Remove")}>
        {(close) => (
          <FormDialog
            title={tr("Remove {name}", { name })}
            label={tr("Remove")}
            verbatim
            onSubmit={() => operator.removeApp(id).then(reload)}
            onClose={close}
          >
            <p>{tr("Its key, its players' tokens and its webhooks stop. Its games stay.")}</p>
          </FormDialog>
        )}
      </Opener>
    </>
  );

  return (
    <Card title={tr("Apps")}>
      <ul class="listing">
        {apps?.map((app) => (
          <Row key={app.id} deeds={deeds(app)}>
            <strong>{app.name}</strong>
            <small>{app.id}</small>
          </Row>
        ))}
      </ul>
      <Refused error={error} verbatim />
      <Form label={tr("Add the app")} onSubmit={add} verbatim>
        <Field label={tr("Name of a new app")}>
          <NameBox value={name} onChange={setName} />
        </Field>
      </Form>
      {issued && (
        <Notice
          title={tr("The key of {name}", { name: issued.name })}
          onClose={() => setIssued(null)}
        >
          <TextToCopy label={tr("Key")} value={issued.key} />
          <p class="note">{tr("It is shown only now. Pass it on to the app's developer.")}</p>
        </Notice>
      )}
    </Card>
  );
}
