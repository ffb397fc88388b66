// The open disputes and bug reports of all the games of the operator or an app.

import type { Client, Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { address } from "../client/addresses";
import { placeName } from "../client/wallet";
import { Attempt } from "../page/attempts";
import { Field, Words } from "../page/controls";
import { download } from "../page/downloads";
import { FormDialog, Opener } from "../page/forms";
import { tr } from "../page/language";
import { moment } from "../page/times";
import { PagedCard, Row, type TitleOf } from "./listing";

interface Props {
  official: Client;
  titleOf: TitleOf;
}

function DeskLink({ of, version }: { of: { ruleset: string; game: string }; version: number }) {
  return (
    <a class="button" href={address("examine", { ruleset: of.ruleset, id: of.game }, version)}>
      {tr("Open the desk")}
    </a>
  );
}

export function Disputes({ official, titleOf }: Props) {
  function row(queued: Schemas["QueuedDispute"]) {
    const { seat, claim, version, disputed_version } = queued.dispute;
    const referee = queued.referee ? tr("With a referee") : tr("No referee");
    return (
      <Row
        key={`${queued.game} ${version}`}
        deeds={<DeskLink of={queued} version={disputed_version} />}
      >
        <strong>{titleOf(queued)}</strong>
        <q>{claim}</q>
        <small>{[placeName([], `${seat}`), moment(queued.opened), referee].join(" · ")}</small>
      </Row>
    );
  }
  return (
    <PagedCard
      title={tr("Open disputes")}
      items={() => official.disputes({ wait: true })}
      empty={tr("No dispute is open.")}
    >
      {row}
    </PagedCard>
  );
}

export function Reports(props: Props) {
  return (
    <PagedCard
      title={tr("Open bug reports")}
      items={() => props.official.reports({ status: "open" })}
      empty={tr("No report is open.")}
    >
      {(report) => <ReportRow key={report.id} report={report} {...props} />}
    </PagedCard>
  );
}

function reporterName(reporter: string) {
  if (reporter === "server") return tr("The server, after a crash");
  return placeName([], reporter === "spectator" ? "watch" : reporter.replace("seat:", ""));
}

function ReportRow({ report, official, titleOf }: Props & { report: Schemas["Report"] }) {
  const { id, reporter, version } = report;
  const [resolution, setResolution] = useState("");
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return <li class="note">{tr("Report {id} is closed.", { id })}</li>;
  const save = async () => download(`report-${id}.json`, await official.reportReplay(id));
  const deeds = (
    <>
      <DeskLink of={report} version={version} />
      <Attempt label={tr("Save the replay")} deed={save} verbatim />
      <Opener label={tr("Close the report")}>
        {(close) => (
          <FormDialog
            title={tr("Close the report")}
            label={tr("Close it")}
            verbatim
            onSubmit={() => official.closeReport(id, resolution).then(() => setClosed(true))}
            onClose={close}
          >
            <Field label={tr("Resolution")}>
              <Words value={resolution} onChange={setResolution} required />
            </Field>
          </FormDialog>
        )}
      </Opener>
    </>
  );
  const which = tr("Report {id}, at version {version}", { id, version });
  return (
    <Row deeds={deeds}>
      <strong>{titleOf(report)}</strong>
      <q>{report.description}</q>
      <small>{[reporterName(reporter), moment(report.at), which].join(" · ")}</small>
    </Row>
  );
}
