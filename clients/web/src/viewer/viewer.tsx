// Steps through one replay, from any viewpoint.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, Field, Folded, Select, Tick } from "../page/controls";
import { N_, tr, trn } from "../page/language";
import { Board, Holdings, useParts } from "../picture/board";
import { Entry, Log, UndoneTag } from "../table/log";
import { abridged, type Told } from "../table/sentences";
import { pictureAt, type ViewerData } from "./data";
import { addressOf, clamped, lastVersion, type Position, usePosition } from "./position";

const STEPS = [
  { label: N_("First"), key: "Home", by: -Infinity },
  { label: N_("Previous"), key: "ArrowLeft", by: -1 },
  { label: N_("Next"), key: "ArrowRight", by: 1 },
  { label: N_("Last"), key: "End", by: Infinity },
];

function useStepKeys(step: (by: number) => void) {
  useLayoutEffect(() => {
    addEventListener("keydown", (event) => {
      const by = STEPS.find(({ key }) => key === event.key)?.by;
      const { target } = event;
      const hasOwnKeys =
        target instanceof Element && target.matches("[type=range], select, .viewport");
      if (!by || event.altKey || hasOwnKeys) return;
      event.preventDefault();
      step(by);
    });
  }, []);
}

export function Viewer({ data }: { data: ViewerData }) {
  const [position, setPosition] = usePosition(data);
  const [bookkeeping, setBookkeeping] = useState(false);
  const { version, viewpoint } = position;
  const last = lastVersion(data);
  const parts = useParts(pictureAt(data, viewpoint, version));
  const events = useMemo(
    () => viewpoint.events.map((n) => (bookkeeping ? data.events[n] : abridged(data.events[n]))),
    [viewpoint, bookkeeping],
  );
  const event = events[version - 1];
  const turnTo = (version: number) => setPosition((now) => ({ ...now, version }));
  const step = (by: number) =>
    setPosition((now) => ({ ...now, version: clamped(data, now.version + by) }));
  useStepKeys(step);

  return (
    <main class="viewer">
      <header>
        <div class="row spread">
          <h1>{data.title}</h1>
          <Field label={tr("Seen by")}>
            <Select
              choices={data.viewpoints.map(({ id, name }) => [id, name] as const)}
              value={viewpoint.id}
              onChange={(id) =>
                setPosition({
                  version,
                  viewpoint: data.viewpoints.find((one) => one.id === id) ?? viewpoint,
                })
              }
            />
          </Field>
        </div>
        <Notices data={data} />
      </header>
      <section class="card steps">
        <output>
          {tr("Version {version} of {last}", { version, last })}
          <UndoneTag event={event} />
        </output>
        <ol class="log" tabIndex={0} aria-label={tr("This event")} aria-live="polite">
          <Entry key={version} event={{ ...event, undone_by: null }} names={data.names} />
        </ol>
        <input
          type="range"
          min={1}
          max={last}
          value={version}
          aria-label={tr("Version")}
          onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
        />
        <div class="buttons">
          {STEPS.map(({ label, by }) => (
            <Button
              key={label}
              label={tr(label)}
              look={by === 1 ? "primary" : undefined}
              onPress={() => step(by)}
            />
          ))}
        </div>
      </section>
      <Board parts={parts} />
      <Holdings parts={parts} />
      <section class="card events">
        <Tick label={tr("Show the bookkeeping")} value={bookkeeping} onChange={setBookkeeping} />
        <Timeline data={data} events={events} position={position} onTurn={turnTo} />
      </section>
    </main>
  );
}

function Notices({ data: { verified, verdict, warnings, report } }: { data: ViewerData }) {
  return (
    <>
      {verified ? <p class="verified">✓ {verdict}</p> : <p class="banner">✗ {verdict}</p>}
      {report && (
        <div class="banner report">
          <strong>{report.heading}</strong>
          <p>{report.description}</p>
        </div>
      )}
      {warnings.length > 0 && (
        <Folded summary={trn("{n} warning", "{n} warnings", warnings.length)}>
          {warnings.map((warning) => (
            <p key={warning} class="banner caveat">
              {warning}
            </p>
          ))}
        </Folded>
      )}
    </>
  );
}

interface TimelineProps {
  data: ViewerData;
  events: Told[];
  position: Position;
  onTurn: (version: number) => void;
}

function Timeline({ data, events, position: { version, viewpoint }, onTurn }: TimelineProps) {
  const line = (event: Told, current = false) => (
    <Entry
      key={event.version}
      event={event}
      names={data.names}
      href={addressOf(data, { version: event.version, viewpoint })}
      current={current}
    />
  );
  // There may be thousands, of which a step changes two.
  const lines = useMemo(() => events.map((event) => line(event)), [events]);

  // Following the link would add to the browser's history at each press.
  function turn(click: MouseEvent) {
    const chosen = click.target instanceof Element && click.target.closest("[data-version]");
    if (!chosen || click.ctrlKey || click.metaKey) return;
    click.preventDefault();
    onTurn(Number(chosen.getAttribute("data-version")));
  }

  return (
    // biome-ignore lint/a11y: its links take the keyboard, and their clicks come here
    <div onClick={turn}>
      <Log label={tr("Timeline")} look="timeline" current={version}>
        {lines.with(version - 1, line(events[version - 1], true))}
      </Log>
    </div>
  );
}
