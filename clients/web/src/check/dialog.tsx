// The check of a finished game, with its evidence to save.

import {
  checkDice,
  checkReceipts,
  checkShare,
  checkTexts,
  type Kept,
  Mismatch,
  type Replay,
  readReceipt,
  readReplay,
  sharedSeats,
  type View,
  verifyReplay,
} from "dungeonlog-client";
import { type Game, namesOf } from "../client/game";
import { evidenceOf } from "../client/wallet";
import { Button } from "../page/controls";
import { download } from "../page/downloads";
import { type Closable, Notice } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { N_, tr } from "../page/language";
import { inWords } from "../page/refusals";
import { failureOf, type Outcome, type Report, reportOf } from "./report";

const MARKS: Record<Outcome, [sign: string, meaning: string]> = {
  passed: ["✓", N_("Passed")],
  failed: ["✗", N_("Failed")],
  doubtful: ["!", N_("In doubt")],
  skipped: ["–", N_("Not checked")],
};

/** A verdict names the first check that fails. A later one may say better what was done. */
async function otherMismatches(json: string, kept: Kept) {
  const checks: ((replay: Replay) => Promise<unknown>)[] = [
    checkTexts,
    (replay) => checkShare(replay, kept),
    checkDice,
    (replay) => checkReceipts(replay, kept.receipts, kept.keys),
  ];
  const results = await Promise.allSettled(checks.map(async (one) => one(readReplay(json))));
  return results.flatMap((result) =>
    result.status === "rejected" && result.reason instanceof Mismatch ? [result.reason] : [],
  );
}

async function check(json: string, view: View, kept: Kept) {
  const verdict = await verifyReplay(json, view, kept);
  if (verdict.problem) return failureOf([verdict.problem, ...(await otherMismatches(json, kept))]);
  const replay = readReplay(json);
  return reportOf(verdict, {
    versions: replay.events.length,
    draws: replay.events.flatMap(({ draws = [] }) => draws).length,
    receipted: Math.max(0, ...kept.receipts.map((receipt) => readReceipt(receipt).version)),
    missingTexts: await checkTexts(replay),
    sharedNames: namesOf({ view }, sharedSeats(replay)),
  });
}

/** Not `table.verify`: what is saved must be what was checked, which may not be sent twice. */
async function fetchAndCheck({ table, view }: Game) {
  const json = await table.replay();
  const kept = evidenceOf(view.id);
  return { json, kept, report: crypto.subtle ? await check(json, view, kept) : null };
}

export function CheckDialog({ game, onClose }: Closable & { game: Game }) {
  const { value, error, loading } = useLoaded(() => fetchAndCheck(game), []);
  const noWebCrypto = tr(
    "This browser offers no WebCrypto here, as is usual without https. Save the replay, and check it with “dungeonlog verify”.",
  );
  return (
    <Notice title={tr("Check this game")} onClose={onClose}>
      {/* It takes the focus, or a long dialog would open scrolled down to its first button. */}
      <div class="check" tabIndex={0}>
        <div role="status">
          {loading && <p>{tr("Checking…")}</p>}
          {value?.report && <Findings report={value.report} />}
          {!loading && !value?.report && (
            <>
              <p class="refusal">{tr("Nothing was checked.")}</p>
              <p>{value ? noWebCrypto : inWords(error)}</p>
            </>
          )}
        </div>
        {value && <SaveButtons view={game.view} json={value.json} kept={value.kept} />}
      </div>
    </Notice>
  );
}

function Findings({ report }: { report: Report }) {
  const { headline, findings, doubts, unproved } = report;
  return (
    <>
      <p class={`headline ${headline.outcome}`}>
        <span class="mark" aria-hidden="true">
          {MARKS[headline.outcome][0]}
        </span>
        {headline.text}
      </p>
      {doubts.length > 0 && (
        <div class="banner">
          <Points title={tr("It may still have been unfair")} points={doubts} />
        </div>
      )}
      <ul class="plain findings">
        {findings.map(({ outcome, text }) => (
          <li key={text} class={outcome}>
            <span class="mark" role="img" aria-label={tr(MARKS[outcome][1])}>
              {MARKS[outcome][0]}
            </span>
            {text}
          </li>
        ))}
      </ul>
      {headline.outcome === "failed" ? (
        <p>{tr("Do not trust this result. Save what is below, as evidence.")}</p>
      ) : (
        <Points title={tr("What this does not prove")} points={unproved} />
      )}
    </>
  );
}

function Points({ title, points }: { title: string; points: string[] }) {
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}

function SaveButtons({ view, json, kept }: { view: View; json: string; kept: Kept }) {
  const { keys, receipts } = kept;
  const name = `${view.ruleset}-${view.id}`;
  const saveReceipts = () =>
    download(`${name}-receipts.json`, JSON.stringify({ keys, receipts }, null, 2));
  return (
    <div class="buttons">
      <Button label={tr("Save the replay")} onPress={() => download(`${name}.json`, json)} />
      {receipts.length > 0 && <Button label={tr("Save the receipts")} onPress={saveReceipts} />}
    </div>
  );
}
