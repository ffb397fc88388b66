// The page of the operator or of an app: the open disputes and bug reports of all their games.

import { call, get, send } from "../client/api.js";
import { hold } from "../client/tokens.js";
import {
  address,
  forgetGame,
  forgetToken,
  placeName,
  recall,
  rememberedGames,
} from "../client/wallet.js";
import { button, field, fill, h } from "../page/dom.js";
import { attempt, dialog, form, tokenBox, words } from "../page/forms.js";
import { tr } from "../page/language.js";
import { listItem, pagedCard } from "../page/paging.js";
import { moment } from "../page/times.js";
import { appsCard } from "./apps.js";

const KEPT_AS = "dungeonlog-key";

/** Release 0.2.0 kept it in local storage, where it works until it is forgotten. */
const keptKey = () => sessionStorage.getItem(KEPT_AS) ?? localStorage.getItem(KEPT_AS);
const isApp = (key) => key.startsWith("dla_");
const tryKey = (token) => call("v1/reports?limit=1", { token });

export async function operator(visit) {
  const token = keptKey();
  if (!token) return signIn(visit);
  try {
    await tryKey(token);
  } catch (error) {
    if (error.code !== "bad_token") throw error;
    signOut(token);
    return signIn(visit, error.message);
  }
  const { rulesets } = await get("v1/rulesets");
  const title = (about) => rulesets.find(({ id }) => id === about.ruleset)?.name ?? about.ruleset;
  function leave() {
    signOut(token);
    signIn(visit);
  }
  const head = h(
    "div.row.spread",
    h("h1", isApp(token) ? tr("Your app's games") : tr("Operator's page")),
    h(
      "div.buttons",
      button(
        tr("Refresh"),
        attempt(() => operator(visit)),
      ),
      button(tr("Forget the key"), leave),
    ),
  );
  const caller = { token, verbatim: true };
  const cards = [
    disputes(caller, title),
    reports(caller, title),
    !isApp(token) && appsCard(caller),
  ];
  visit.show(h("div.lobby.stack", head, cards));
}

/** The page behind each link to a desk. It gives that game the key, which no address holds. */
export async function examine(visit, ruleset, id, version) {
  const token = keptKey();
  if (!token) return signIn(visit);
  const game = { ruleset, id };
  location.replace(address("desk", game, await hold(game, token), version));
}

function signIn({ show }, refusal) {
  const key = tokenBox(true);
  async function enter() {
    const token = key.value.trim();
    await tryKey(token).catch((error) => {
      throw error.status === 403 ? new Error(tr("This is a player's token, not a key.")) : error;
    });
    sessionStorage.setItem(KEPT_AS, token);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  const hint = tr("The operator's key, or an app's. Only this tab keeps it.");
  show(
    h(
      "section.card.narrow",
      h("h1", tr("Operator's page")),
      h("p", tr("Open disputes, bug reports and apps, for whoever runs this server or an app.")),
      refusal && h("p.refusal", refusal),
      form(tr("Open the page"), enter, field(tr("Key"), key, hint)),
    ),
  );
  key.focus();
}

function signOut(token) {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(KEPT_AS);
  for (const { id, tokens } of rememberedGames()) {
    if (!Object.values(tokens).includes(token)) continue;
    forgetToken(id, token);
    const rest = recall(id);
    if (!Object.keys({ ...rest.tokens, ...rest.invites }).length) forgetGame(id);
  }
}

const seatName = (seat) => tr("Seat {n}", { n: Number(seat) + 1 });

function reporterName(reporter) {
  if (reporter === "server") return tr("The server, after a crash");
  return placeName([], reporter) ?? seatName(reporter.split(":")[1]);
}

const deskLink = ({ ruleset, game: id }, version) =>
  h("a.button", { href: address("examine", { ruleset, id }, version) }, tr("Open the desk"));

function disputes(caller, title) {
  function row(queued) {
    const { seat, claim, disputed_version: version } = queued.dispute;
    const referee = queued.referee ? tr("With a referee") : tr("No referee");
    const about = [
      h("strong", title(queued)),
      h("q", claim),
      h("small", [seatName(seat), moment(queued.opened), referee].join(" · ")),
    ];
    return listItem(about, deskLink(queued, version));
  }
  async function page(cursor) {
    const from = cursor ? `&cursor=${encodeURIComponent(cursor)}` : "";
    const { disputes, next } = await call(`v1/disputes?wait=true${from}`, caller);
    return { rows: disputes.map(row), next };
  }
  return pagedCard(tr("Open disputes"), page, tr("No dispute is open."));
}

function reports(caller, title) {
  async function page(after) {
    const { reports, next } = await call(`v1/reports?status=open&after=${after ?? 0}`, caller);
    return { rows: reports.map((report) => reportRow(report, title(report), caller)), next };
  }
  return pagedCard(tr("Open bug reports"), page, tr("No report is open."));
}

function reportRow(report, title, caller) {
  const { id, reporter, version } = report;
  const path = `v1/reports/${encodeURIComponent(id)}`;
  async function save() {
    const href = URL.createObjectURL(await (await send(`${path}/replay`, caller)).blob());
    h("a", { href, download: `report-${id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  function askToClose() {
    const resolution = words(true);
    async function close() {
      await call(`${path}/closing`, { ...caller, body: { resolution: resolution.value } });
      fill(row, h("span.note", tr("Report {id} is closed.", { id })));
    }
    dialog(tr("Close the report"), tr("Close it"), close, field(tr("Resolution"), resolution));
  }
  const who = reporterName(reporter);
  const which = tr("Report {id}, at version {version}", { id, version });
  const about = [
    h("strong", title),
    h("q", report.description),
    h("small", [who, moment(report.at), which].join(" · ")),
  ];
  const row = listItem(
    about,
    deskLink(report, version),
    button(tr("Save the replay"), attempt(save)),
    button(tr("Close the report"), askToClose),
  );
  return row;
}
