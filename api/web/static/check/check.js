// The check of a finished game, and what it proves, in plain words.

import { keptShare } from "../client/entropy.js";
import { button, fill, h } from "../page/dom.js";
import { notice } from "../page/forms.js";
import { N_, tr, trn } from "../page/language.js";
import { explained } from "./mismatches.js";
import { keptReceipts } from "./receipts.js";
import {
  checkChain,
  checkDice,
  checkReceipts,
  checkShare,
  checkTexts,
  isReported,
  lacksEntropy,
  readReceipt,
  readReplay,
  sharedSeats,
} from "./verifier.js";

const OUTCOMES = {
  passed: ["✓", N_("Passed")],
  failed: ["✗", N_("Failed")],
  skipped: ["–", N_("Not checked")],
};
const SECRET_KNOWN = N_("That nobody knew the dice: whoever runs the server can read its secret.");
const UNPROVEN = [
  N_("That the moves and their results follow the rules. “dungeonlog verify” checks that."),
  SECRET_KNOWN,
  N_("Who made each move, or when. That rests on the server's word."),
  N_("That a player's report of a real throw was true."),
  N_("That this page is honest, as it comes from the same server. You can check elsewhere."),
];

export async function showCheck(game) {
  const report = h("div", { role: "status" }, h("p", tr("Checking…")));
  const saving = h("div.buttons");
  const title = tr("Check this game");
  // A long dialog would otherwise open scrolled down to its first button.
  notice(title, h("div.check", { tabIndex: 0, autofocus: true }, report, saving));
  try {
    const json = await game.api.text("/replay");
    const kept = keptReceipts(game.view.id);
    fill(saving, savers(game.view, json, kept));
    fill(report, globalThis.crypto.subtle ? await checked(game, json, kept) : noWebCrypto());
  } catch (error) {
    fill(report, h("p.refusal", tr("Nothing was checked.")), h("p", error.message));
  }
}

const noWebCrypto = () => [
  h("p.refusal", tr("Nothing was checked.")),
  h(
    "p",
    tr(
      "This browser offers no WebCrypto here, as is usual without https. Save the replay, and check it with “dungeonlog verify”.",
    ),
  ),
];

async function checked(game, json, kept) {
  const { view } = game;
  let replay;
  const chain = await outcomeOf(async () => {
    replay = readReplay(json);
    await checkChain(replay, view);
    return ["passed", tr("Each event of the log follows from the one before, unaltered.")];
  });
  const others = replay ? [texts, dice, receipts] : [];
  const findings = [
    chain,
    ...(await Promise.all(others.map((check) => outcomeOf(() => check(replay, kept))))),
  ];
  const has = (wanted) => findings.some(([outcome]) => outcome === wanted);
  const list = h("ul.plain.findings", findings.map(finding));
  if (has("failed")) {
    const advice = tr("Do not trust this result. Save what is below, as evidence.");
    return [h("p.refusal", tr("This game fails the check.")), list, h("p", advice)];
  }
  const doubts = caveats(game, replay);
  const verdict = has("skipped")
    ? tr("Nothing is wrong in what could be checked.")
    : tr("This game passes every check.");
  return [
    h("p", h("strong", verdict)),
    list,
    doubts.length > 0 && h("div.banner", points(tr("It may still have been unfair"), doubts)),
    points(
      tr("What this does not prove"),
      UNPROVEN.filter((one) => one !== SECRET_KNOWN || !isReported(replay)).map((one) => tr(one)),
    ),
  ];
}

async function outcomeOf(check) {
  try {
    return await check();
  } catch (error) {
    return ["failed", explained(error)];
  }
}

async function texts(replay) {
  const missing = await checkTexts(replay);
  const counted =
    missing.erased + missing.withheld > 0 &&
    ` ${tr("Texts erased: {erased}. Texts withheld: {withheld}.", missing)}`;
  return ["passed", tr("The names and remarks are those that were recorded."), counted];
}

async function dice(replay) {
  await checkShare(replay, keptShare(replay.game));
  if (isReported(replay)) {
    return ["skipped", tr("The dice were reported from a real table, and cannot be checked.")];
  }
  const { checked: n, scripted } = await checkDice(replay);
  if (scripted) return ["skipped", tr("The dice were not checked, as they were scripted.")];
  if (!n) return ["passed", tr("Nothing was rolled or drawn.")];
  const said = trn(
    "The {n} roll or draw follows from a secret that the server fixed beforehand.",
    "All {n} rolls and draws follow from a secret that the server fixed beforehand.",
    n,
  );
  return ["passed", said];
}

async function receipts(replay, { signed, keys }) {
  if (!signed.length) {
    const why = tr(
      "This browser kept no receipt during play, so the whole log could have been made afterwards.",
    );
    return ["skipped", why];
  }
  const reach = {
    version: Math.max(...signed.map((receipt) => readReceipt(receipt).version)),
    last: replay.events.length,
  };
  if (await checkReceipts(replay, signed, keys)) {
    const said = tr(
      "Nothing was rewritten after the server signed this browser's receipts, which reach version {version} of {last}.",
      reach,
    );
    return ["passed", said];
  }
  const why = tr(
    "This browser lacks Ed25519, so no signature was checked. The log does match its receipts, which reach version {version} of {last}.",
    reach,
  );
  return ["skipped", why];
}

function caveats(game, replay) {
  const [created] = replay.events;
  const shared = sharedSeats(replay);
  return [
    created.seeded && tr("Whoever chose or guessed the seed knew the rolls in advance."),
    (created.derived_from || created.chance === "scripted") &&
      tr("A tool made this from another game or a script, so its draws were given."),
    game.view.exposed &&
      tr("The game ended and was reopened, so its hidden cards until then were known."),
    lacksEntropy(replay) &&
      tr("No player added randomness to some of the dice, so the server could have chosen them."),
    shared.length > 0 &&
      tr("Whoever set up the game or handed out its seats could have played for {names}.", {
        names: game.names(shared),
      }),
  ].filter(Boolean);
}

function finding([outcome, ...said]) {
  const [sign, meaning] = OUTCOMES[outcome];
  const mark = h("span.mark", { role: "img", "aria-label": tr(meaning) }, sign);
  return h(`li.${outcome}`, mark, h("span", said));
}

const points = (title, said) => [
  h("h3", title),
  h(
    "ul",
    said.map((one) => h("li", one)),
  ),
];

/** The very replay that was checked, as the server might not send it twice. */
function savers({ ruleset, id }, json, { signed, keys }) {
  const saver = (label, name, text) =>
    button(label, () => {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      h("a", { href, download: `${ruleset}-${id}${name}.json` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  const receiptFile = JSON.stringify({ keys, receipts: signed }, null, 2);
  return [
    saver(tr("Save the replay"), "", json),
    signed.length > 0 && saver(tr("Save the receipts"), "-receipts", receiptFile),
  ];
}
