// The library's verdict on a game, and what it proves, in a player's words.

import type { MismatchCode, Verdict, Warning } from "dungeonlog-client";
import { N_, tr, trn } from "../page/language";

export type Outcome = "passed" | "failed" | "doubtful" | "skipped";

interface Finding {
  outcome: Outcome;
  text: string;
}

export interface Report {
  headline: Finding;
  findings: Finding[];
  /** Why this game in particular may have been unfair. */
  doubts: string[];
  /** What the check leaves open, of an honest game too. */
  unproved: string[];
}

/** How much there was to check in a replay that passed. */
export interface Extent {
  versions: number;
  draws: number;
  /** The last version for which a receipt was kept, or 0. */
  receipted: number;
  missingTexts: { erased: number; withheld: number };
  /** The players whose tokens passed through other hands. */
  sharedNames: string;
}

const MISMATCHES: Record<MismatchCode, string> = {
  unreadable: N_("The server did not send a replay that this page can read."),
  altered: N_("The log was altered at line {version}."),
  other_game: N_("The replay is not of the game that this page shows."),
  wrong_text: N_("A name or a remark is not the one that was recorded."),
  commitment_changed: N_("The server has changed its commitment since this browser saw it."),
  entropy_left_out: N_("The server has left this browser's randomness out of the dice."),
  secret_missing: N_("The server has not published the secret behind the dice."),
  wrong_secret: N_("The secret at line {version} is not the one that the server promised."),
  wrong_dice: N_("The dice at line {version} do not follow from the secret."),
  bad_signature: N_("The receipt for line {version} does not bear the server's signature."),
  rewritten: N_("The server has lost or rewritten events since it signed line {version}."),
};

// `shared_token` is no doubt: it holds of anyone who sets up a game and takes a seat in it.
const DOUBTS: Partial<Record<Warning, string>> = {
  seeded: N_("Whoever chose or guessed the seed knew the rolls in advance."),
  derived: N_("A tool made this from another game or a script, so its draws were given."),
  reopened: N_("The game ended and was reopened, so its hidden cards until then were known."),
  no_entropy: N_(
    "No player added randomness to some of the dice, so the server could have chosen them.",
  ),
};

const finding = (outcome: Outcome, text: string): Finding => ({ outcome, text });

export function failureOf(problems: NonNullable<Verdict["problem"]>[]): Report {
  const said = problems.map(({ code, version = 0 }) => tr(MISMATCHES[code], { version }));
  return {
    headline: finding("failed", tr("This game fails the check.")),
    findings: [...new Set(said)].map((text) => finding("failed", text)),
    doubts: [],
    unproved: [],
  };
}

export function reportOf(verdict: Verdict, extent: Extent): Report {
  const findings = [
    finding("passed", tr("Each event of the log follows from the one before, unaltered.")),
    ofTexts(extent),
    ofDice(verdict, extent),
    ofReceipts(verdict, extent),
  ];
  return {
    headline: headlineOf(verdict, findings),
    findings,
    doubts: verdict.warnings.flatMap((warning) => DOUBTS[warning] ?? []).map((one) => tr(one)),
    unproved: unprovedOf(verdict, extent),
  };
}

function headlineOf({ dice, warnings }: Verdict, findings: Finding[]) {
  if (dice === "reported") {
    return finding("skipped", tr("The log is intact. Its dice were rolled at a real table."));
  }
  if (warnings.includes("seeded")) {
    return finding("doubtful", tr("The dice came from a seed, and could be known in advance."));
  }
  if (dice !== "checked" || warnings.includes("derived") || warnings.includes("no_entropy")) {
    return finding("doubtful", tr("The log is intact, but the dice are not proved fair."));
  }
  if (warnings.includes("reopened")) {
    return finding("doubtful", tr("The log is intact, but the game was reopened after its end."));
  }
  return findings.every(({ outcome }) => outcome === "passed")
    ? finding("passed", tr("This game passes every check."))
    : finding("passed", tr("Nothing is wrong in what could be checked."));
}

function ofTexts({ missingTexts }: Extent) {
  const said = [tr("The names and remarks are those that were recorded.")];
  if (missingTexts.erased || missingTexts.withheld) {
    said.push(tr("Texts erased: {erased}. Texts withheld: {withheld}.", missingTexts));
  }
  return finding("passed", said.join(" "));
}

function ofDice({ dice, warnings }: Verdict, { draws }: Extent) {
  if (dice === "reported") {
    const why = tr("The dice were reported from a real table, and cannot be checked.");
    return finding("skipped", why);
  }
  if (dice !== "checked") {
    return finding("skipped", tr("The dice were not checked, as they were scripted."));
  }
  if (!draws) return finding("passed", tr("Nothing was rolled or drawn."));
  if (warnings.includes("seeded")) {
    return finding("doubtful", tr("The dice follow from a seed that the game's creator chose."));
  }
  const said = trn(
    "The {n} roll or draw follows from a secret that the server fixed beforehand.",
    "All {n} rolls and draws follow from a secret that the server fixed beforehand.",
    draws,
  );
  return finding(warnings.includes("no_entropy") ? "doubtful" : "passed", said);
}

function ofReceipts({ warnings }: Verdict, { receipted, versions }: Extent) {
  const reach = { version: receipted, last: versions };
  if (!receipted) {
    const why = tr(
      "This browser kept no receipt during play, so the whole log could have been made afterwards.",
    );
    return finding("skipped", why);
  }
  if (warnings.includes("no_ed25519")) {
    const why = tr(
      "This browser lacks Ed25519, so no signature was checked. The log does match its receipts, which reach line {version} of {last}.",
      reach,
    );
    return finding("skipped", why);
  }
  const said = tr(
    "Nothing was rewritten after the server signed this browser's receipts, which reach line {version} of {last}.",
    reach,
  );
  return finding("passed", said);
}

function unprovedOf({ dice }: Verdict, { sharedNames: names }: Extent) {
  const points = [
    tr("That the moves and their results follow the rules. “dungeonlog verify” checks that."),
    dice !== "reported" &&
      tr("That nobody knew the dice: whoever runs the server can read its secret."),
    tr("Who made each move, or when. That rests on the server's word."),
    names &&
      tr(
        "That nobody else played for {names}: whoever set up the game or handed out its seats could have.",
        { names },
      ),
    tr("That a player's report of a real throw was true."),
    tr("That this page is honest, as it comes from the same server. You can check elsewhere."),
  ];
  return points.flatMap((point) => point || []);
}
