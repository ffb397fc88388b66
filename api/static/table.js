// The page of one game.

import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { disputeBanners, openDispute } from "./disputes.js";
import { button, field, fill, h, select } from "./dom.js";
import { Following } from "./following.js";
import { abort, download, leave, reportBug } from "./errands.js";
import { attempt } from "./forms.js";
import { invitations } from "./joining.js";
import { entry } from "./log.js";
import { Standing } from "./standing.js";
import { askUndo, voteBanner } from "./undo.js";
import { address, recall } from "./wallet.js";

const LOG_LINES = 60;

export async function table({ show, left }, ruleset, id, place) {
  const game = new Following(ruleset, id, place);
  await game.load();
  const board = new Board();
  const standing = new Standing(game, left);
  const actions = new Actions(game, board);
  const banners = h("div.stack");
  const tools = toolsOf(game);
  const log = h("ol.log", { tabIndex: 0, "aria-label": "Log, latest first" });
  const actFor = select([["", "Nobody"], ...game.view.seats.map(({ seat, name }) => [String(seat), name])], "", () => game.redraw());
  const deskAt = (...version) => address("desk", game.view, game.place, ...version);

  show(h("div.table",
    h("div.head", h("div.row.spread", standing.node, placeChooser(game)), banners),
    h("section.board", { "aria-label": "Board" }, board.caption, board.scenes, board.legend),
    h("div.side",
      h("section.card.act", game.officiates && field("Act for", actFor), actions.node, tools.node),
      h("section.card.story", h("div.row.spread", h("h2", "Log"), h("a", { href: deskAt() }, "Referee's desk")), log)),
    h("section.holdings", { "aria-label": "What the players hold" }, board.panels)));

  let bannersFor;
  await game.follow(async () => {
    const seat = actFor.value || null;
    const view = seat ? await game.api.get("", { seat, labels: true }) : game.view;
    standing.show();
    board.show(await game.api.text("/board.svg", { version: view.version, seat }));
    actions.show(view, seat && Number(seat));
    tools.update();
    fill(log, game.events.slice(-LOG_LINES).reverse().map((event) => entry(event, deskAt(event.version))));
    // Drawn only when they change, so that a link being copied stays selected.
    const subject = JSON.stringify([view.undo, view.disputes, view.open_seats, view.referee]);
    if (subject !== bannersFor) fill(banners, invitations(game), await voteBanner(game), disputeBanners(game));
    bannersFor = subject;
  }, left);
}

/** For a browser that holds several tokens. */
function placeChooser({ view, place }) {
  const held = Object.keys(recall(view.id).tokens).map((one) => [one, view.seats[one]?.name ?? "The referee"]);
  const chooser = select(held, place, () => (location.hash = address("game", view, chooser.value)));
  return held.length > 1 && field("You are", chooser);
}

function toolsOf(game) {
  const seated = () => game.seat !== null;
  const party = () => seated() || game.officiates;
  const started = () => game.view.status !== "waiting";
  const tools = [
    ["Undo", askUndo, () => party() && started()],
    ["Dispute", openDispute, () => seated() && started()],
    ["Report a bug", reportBug, party],
    ["Leave", leave, () => seated() && game.view.status === "playing"],
    ["Abort", abort, () => game.officiates && !game.view.result],
    ["Save the replay", download, () => game.officiates || game.view.result],
  ].map(([label, use, applies]) => [button(label, attempt(() => use(game)), ".quiet"), applies]);
  return {
    node: h("div.buttons.tools", tools.map(([node]) => node)),
    update: () => tools.forEach(([node, applies]) => (node.hidden = !applies())),
  };
}
