// The page of one game.

import { fairness } from "../check/fairness.js";
import { checkInHeldSeats } from "../client/entropy.js";
import { Following } from "../client/following.js";
import { replaceToken } from "../client/tokens.js";
import { disputeBanners, mayDispute, openDispute } from "../desk/disputes.js";
import { askUndo, voteBanner } from "../desk/undo.js";
import { button, field, fill, h, onChange, select } from "../page/dom.js";
import { attempt } from "../page/forms.js";
import { N_, tr } from "../page/language.js";
import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { ignoreSecondClicks } from "./clicks.js";
import { abort, download, eraseOwnName, leave, reportBug } from "./errands.js";
import { Guide } from "./guide.js";
import { notices } from "./notices.js";
import { seating } from "./seating.js";
import { cover, passOn, placeChooser } from "./sharing.js";
import { Standing } from "./standing.js";
import { Story } from "./story.js";
import { Zoom } from "./zoom.js";

export async function table({ show, left }, ruleset, id, place, covered) {
  ignoreSecondClicks(left);
  const game = new Following(ruleset, id, place);
  const [guide] = await Promise.all([Guide.of(game, ruleset), game.load()]);
  if (await checkInHeldSeats(game.view)) await game.load();
  if (covered) await cover(game, show);
  const board = new Board();
  const zoom = new Zoom(board.scenes);
  const standing = new Standing(game, left);
  const actions = new Actions(game, board, guide);
  const story = new Story(game, guide);
  const banners = h("div.stack");
  const tools = toolsOf(game);
  const panels = [notices(game), seating(game), fairness(game)];
  const seats = game.view.names.map((name, seat) => [String(seat), name]);
  const actFor = select([["", tr("Nobody")], ...seats], "", () => game.redraw());
  const drawBanners = onChange(async () => {
    fill(banners, await voteBanner(game), disputeBanners(game));
  });

  const head = h("div.head", standing.node, guide.button());
  const about = h("div.about", guide.settings(), placeChooser(game));
  const act = h(
    "section.card.act",
    { "aria-label": tr("Your decision") },
    game.officiates && field(tr("Act for"), actFor),
    board.meters,
    actions.node,
  );
  const page = h(
    "div.play",
    head,
    about,
    h(
      "section.board",
      { "aria-label": tr("Board") },
      h("div.row.over", board.caption, zoom.node),
      board.scenes,
      board.legend,
    ),
    h("div.middle", h("div.news", banners, panels[0].node), act, story.node, tools.node),
    h(
      "div.aside",
      { tabIndex: 0 },
      panels.slice(1).map(({ node }) => node),
      h("section.holdings", { "aria-label": tr("What the players hold") }, board.panels),
    ),
  );
  show(page);

  // A place that was asked for by name is kept until something happens.
  const openedAt = place === undefined ? null : game.view.version;
  let lastNews = null;
  await game.follow(async () => {
    if (game.view.version !== openedAt && (await passOn(game, left))) return;
    const seat = actFor.value || null;
    const view = seat ? await game.api.get("", { seat, labels: true }) : game.view;
    standing.show();
    page.dataset.status = view.status;
    act.hidden = view.status === "waiting" || view.status === "finished";
    const picture = await game.api.text("/board.svg", { version: view.version, seat });
    zoom.keeping(() => board.show(picture));
    const mustDecide = actions.show(view, seat && Number(seat));
    tools.update();
    for (const panel of panels) panel.update();
    // A banner takes room from the log, which must then scroll to its end.
    await drawBanners(game.view.undo, game.view.disputes);
    story.show();
    const news = page.querySelector(".news .banner");
    if (news && news !== lastNews) news.scrollIntoView({ block: "nearest" });
    else if (mustDecide && !news) keepInSight(page, act, board.scenes);
    lastNews = news;
  }, left);
}

/** On a phone the decision lies over the foot of the page, so the board is brought up above it. */
function keepInSight(page, act, scenes) {
  const scene = scenes.querySelector("svg:has([data-actions])") ?? scenes.firstElementChild;
  if (!scene || getComputedStyle(act).position !== "sticky") return;
  const { top, bottom } = (scenes.matches(".zoomed") ? scenes : scene).getBoundingClientRect();
  const above = top - page.querySelector(".head").offsetHeight;
  const below = bottom - (innerHeight - act.offsetHeight);
  scrollBy(0, Math.min(Math.max(below, 0), above));
}

function toolsOf(game) {
  const seated = () => game.seat !== null;
  const is = (...statuses) => statuses.includes(game.view.status);
  const mayUndo = () => {
    if (game.officiates) return !is("waiting");
    const { undo, reopen } = game.view.policy;
    return seated() && undo === "consent" && (is("playing") || (is("finished") && reopen === undo));
  };
  const mayErase = () => game.view.erasable && (seated() || game.place === "referee");
  const tools = [
    [N_("Undo"), askUndo, mayUndo],
    [N_("Dispute"), openDispute, () => mayDispute(game)],
    [N_("Report a bug"), reportBug, () => seated() || game.officiates],
    [N_("Leave"), leave, () => seated() && is("playing")],
    [N_("Replace a token"), replaceToken, () => game.officiates],
    [N_("Abort"), abort, () => game.officiates && !game.view.result],
    [N_("Save the replay"), download, () => game.officiates || game.view.result],
    [N_("Erase my name"), eraseOwnName, mayErase],
  ];
  const buttons = tools.map(([label, use, applies]) => {
    const press = attempt(() => use(game));
    return { node: button(tr(label), press, ".quiet"), applies };
  });
  function update() {
    for (const { node, applies } of buttons) node.hidden = !applies();
  }
  update();
  const nodes = buttons.map(({ node }) => node);
  return { node: h("div.buttons.tools", nodes), update };
}
