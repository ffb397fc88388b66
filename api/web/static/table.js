// The page of one game.

import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { disputeBanners, mayDispute, openDispute } from "./disputes.js";
import { button, field, fill, h, onChange, select } from "./dom.js";
import { abort, download, leave, reportBug } from "./errands.js";
import { fairness } from "./fairness.js";
import { Following } from "./following.js";
import { attempt } from "./forms.js";
import { entry } from "./log.js";
import { seating } from "./seating.js";
import { Standing } from "./standing.js";
import { replaceToken } from "./tokens.js";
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
  const panels = [seating(game), fairness(game)];
  const log = h("ol.log", { tabIndex: 0, "aria-label": "Log, latest first" });
  const seats = game.view.names.map((name, seat) => [String(seat), name]);
  const actFor = select([["", "Nobody"], ...seats], "", () => game.redraw());
  const deskAt = (...version) => address("desk", game.view, game.place, ...version);
  const line = (event) => entry(event, game.view.names, deskAt(event.version));
  const drawBanners = onChange(async () => {
    fill(banners, await voteBanner(game), disputeBanners(game));
  });

  const head = h(
    "div.head",
    h("div.row.spread", standing.node, placeChooser(game)),
    banners,
    panels.map(({ node }) => node),
  );
  const act = h(
    "section.card.act",
    game.officiates && field("Act for", actFor),
    actions.node,
    tools.node,
  );
  const toDesk = h("a", { href: deskAt() }, "Referee's desk");
  const story = h("section.card.story", h("div.row.spread", h("h2", "Log"), toDesk), log);
  show(board.laidOut(head, act, story));

  await game.follow(async () => {
    const seat = actFor.value || null;
    const view = seat ? await game.api.get("", { seat, labels: true }) : game.view;
    standing.show();
    board.show(await game.api.text("/board.svg", { version: view.version, seat }));
    actions.show(view, seat && Number(seat));
    tools.update();
    fill(log, game.events.slice(-LOG_LINES).reverse().map(line));
    for (const panel of panels) panel.update();
    await drawBanners(game.view.undo, game.view.disputes);
  }, left);
}

/** For a browser that holds several tokens. */
function placeChooser({ view, place }) {
  const held = Object.keys(recall(view.id).tokens);
  const choices = held.map((one) => [one, view.names[one] ?? "The referee"]);
  const chooser = select(choices, place, () => {
    location.hash = address("game", view, chooser.value);
  });
  return held.length > 1 && field("You are", chooser);
}

function toolsOf(game) {
  const seated = () => game.seat !== null;
  const is = (...statuses) => statuses.includes(game.view.status);
  const mayUndo = () => (game.officiates ? !is("waiting") : seated() && is("playing", "finished"));
  const tools = [
    ["Undo", askUndo, mayUndo],
    ["Dispute", openDispute, () => mayDispute(game)],
    ["Report a bug", reportBug, () => seated() || game.officiates],
    ["Leave", leave, () => seated() && is("playing")],
    ["Replace a token", replaceToken, () => game.officiates],
    ["Abort", abort, () => game.officiates && !game.view.result],
    ["Save the replay", download, () => game.officiates || game.view.result],
  ];
  const buttons = tools.map(([label, use, applies]) => {
    const press = attempt(() => use(game));
    return { node: button(label, press, ".quiet"), applies };
  });
  function update() {
    for (const { node, applies } of buttons) node.hidden = !applies();
  }
  update();
  const nodes = buttons.map(({ node }) => node);
  return { node: h("div.buttons.tools", nodes), update };
}
