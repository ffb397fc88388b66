// The page on which an invite or an open seat is taken up.

import { seededWarning } from "../check/fairness.js";
import { viewWith } from "../client/admission.js";
import { GameApi, get, Refusal, randomHex } from "../client/api.js";
import { entropyFor, keepAccepted } from "../client/entropy.js";
import {
  address,
  forgetGame,
  heldSeats,
  isRemembered,
  recall,
  remember,
} from "../client/wallet.js";
import { field, h, listed } from "../page/dom.js";
import { form, nameBox } from "../page/forms.js";
import { tr } from "../page/language.js";
import { variants } from "./options.js";
import { settingsInWords } from "./settings.js";

/** With no `invite`, it takes an open seat. */
export async function join({ show }, ruleset, id, invite) {
  const game = { ruleset, id };
  const api = new GameApi(ruleset, id, invite);
  const claims = recall(id).claims ?? {};
  const which = invite ?? "open";
  const wasRemembered = isRemembered(id);
  const enter = (place) => location.replace(address("game", game, place));

  // The same key gets the same token, so a claim survives a reload and a lost answer.
  async function claim(view) {
    const { body, key } = claims[which];
    try {
      const { game, seat, token } = await api.post(invite ? "/claims" : "/join", body, key);
      const place = seat ?? "referee";
      claims[which] = { place };
      remember(game, { tokens: { [place]: token }, claims });
      if (place !== "referee") keepAccepted(game, body.entropy);
      enter(place);
    } catch (error) {
      if (error instanceof Refusal && !error.passing) {
        delete claims[which];
        if (wasRemembered) remember(view, { claims });
        else forgetGame(id);
      }
      throw error;
    }
  }
  const { key, place } = claims[which] ?? {};
  if (key) return claim({ ...recall(id), referee: recall(id).refereed });
  if (place !== undefined && (invite || heldSeats(recall(id)).includes(place))) return enter(place);

  const view = await viewWith(game, invite);
  if (!view) {
    throw new Error(
      tr("This invite has been used or replaced. Ask whoever sent it for a new link."),
    );
  }
  const [rules, { events }] = await Promise.all([
    get(`v1/rulesets/${view.ruleset}`),
    api.get("/events", { limit: 1 }),
  ]);
  const name = nameBox();
  function sit() {
    const body = { invite, name: name.value.trim(), entropy: entropyFor(view) };
    claims[which] ??= { key: randomHex(), body };
    remember(view, { claims });
    return claim(view);
  }
  const closed = whyClosed(view, invite);
  const title = { game: rules.name };
  show(
    h(
      "section.card.narrow.invitation",
      h("h1", invite ? tr("You are invited to {game}", title) : tr("Join a game of {game}", title)),
      h("p", rules.goal),
      terms(view, variants(rules, events[0].options, view.names)),
      seededWarning(view),
      closed
        ? [h("p.refusal", closed), h("a", { href: address("game", view) }, tr("Watch the game"))]
        : [form(tr("Take my place"), sit, field(tr("Your name"), name)), commitment(view)],
    ),
  );
  name.focus({ preventScroll: true });
}

function whyClosed({ status, seats, app }, invite) {
  if (status === "finished") return tr("This game is over, or was cancelled.");
  if (invite) return null;
  if (app) return tr("This game belongs to an app. Join it through that app.");
  return seats.some(({ open }) => open) ? null : tr("This game has no open seat now.");
}

function terms(view, chosen) {
  const seated = view.names.filter((_, seat) => !view.open_seats.includes(seat));
  const lines = [
    seated.length > 0 && { name: tr("At the table: {names}", { names: listed(seated) }) },
    view.referee && { name: tr("With a referee, who sees every hidden card") },
    ...settingsInWords(view),
    !view.pack.built_in && { name: tr("With a custom pack, which may change any card") },
    ...(chosen.length ? chosen : [{ name: tr("No variants") }]),
  ];
  const item = ({ name, text }) => h("li", name, text && h("small", text));
  return h("ul.terms", lines.filter(Boolean).map(item));
}

/** A guest's randomness counts only if it comes before the start, and only with no seed. */
function commitment(view) {
  const promise = tr(
    "The server has committed itself to its dice, and each player who joins mixes in randomness from their own browser. You can check the dice after the game. The commitment:",
  );
  const counts = !view.seeded && view.status === "waiting";
  return counts && h("p.note", promise, " ", h("code", view.commitment));
}
