// The referee's desk: the timeline, the rulings that are due, and the evidence for one event.

import { fairness } from "../check/fairness.js";
import { Following } from "../client/following.js";
import { address } from "../client/wallet.js";
import { card, fill, h, onChange } from "../page/dom.js";
import { tr } from "../page/language.js";
import { entry, pointAt, walkable } from "../table/log.js";
import { Standing } from "../table/standing.js";
import { disputeBanners, rulingForm } from "./disputes.js";
import { examine } from "./evidence.js";
import { powers } from "./powers.js";

export async function desk({ show, left }, ruleset, id, place, version) {
  const game = new Following(ruleset, id, place);
  await game.load();
  let dispute = game.view.dispute;
  const named = game.events[version - 1]?.version;
  let chosen = named ?? dispute?.disputed_version ?? game.view.version;
  const at = (number) => address("desk", game.view, game.place, number);
  const standing = new Standing(game, left);
  const timeline = walkable(h("ol.log.timeline", { "aria-label": tr("Timeline") }));
  const rulings = h("div.stack");
  const evidence = h("div.stack.evidence");

  // Without leaving the page, so that a ruling which is half written stays.
  function choose(number) {
    chosen = number;
    history.replaceState(null, "", at(chosen));
    game.redraw();
  }
  timeline.onclick = (click) => {
    const line = click.target.closest("[data-version]");
    click.preventDefault();
    if (line) choose(Number(line.dataset.version));
  };

  // A form stays in its place until its dispute closes, so it keeps its words and the focus.
  const forms = new Map();
  function drawForms() {
    const open = new Map(game.view.disputes.map((one) => [one.version, one]));
    for (const [opened, node] of forms) {
      if (!open.delete(opened) && forms.delete(opened)) node.remove();
    }
    for (const [opened, one] of open) {
      forms.set(opened, rulingForm(game, one, choose));
      rulings.append(forms.get(opened));
    }
  }

  const drawTimeline = onChange(() => {
    const lines = game.events.map((event) => entry(event, game.view.names, at(event.version)));
    fill(timeline, lines);
  });
  const drawBanners = onChange(() => fill(rulings, disputeBanners(game)));
  const drawEvidence = onChange(async () => fill(evidence, await examine(game, chosen)));

  const back = h(
    "a.button",
    { href: address("game", game.view, game.place) },
    tr("Back to the table"),
  );
  const head = h("div.head.row.spread", standing.node, back);
  const panels = [fairness(game), ...(game.officiates ? [powers(game)] : [])];
  const nodes = panels.map(({ node }) => node);
  const side = h("div.stack", rulings, nodes, card(tr("Timeline"), timeline));
  show(h("div.desk", head, side, evidence));

  await game.follow(async () => {
    const { view } = game;
    const due = view.dispute && view.dispute.version !== dispute?.version;
    dispute = view.dispute;
    if (due && game.officiates) choose(dispute.disputed_version);
    standing.show();
    await drawTimeline(view.version);
    pointAt(timeline, chosen);
    for (const panel of panels) panel.update();
    if (game.officiates) drawForms();
    else await drawBanners(view.disputes);
    const amended = [
      game.events[chosen - 1]?.undone_by,
      game.latest("noted"),
      game.latest("erased"),
    ];
    await drawEvidence(chosen, amended, view.result);
  }, left);
}
