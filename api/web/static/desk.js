// The referee's desk: the timeline, the rulings that are due, and the evidence for one event.

import { disputeBanners, rulingForm } from "./disputes.js";
import { card, fill, h, onChange } from "./dom.js";
import { examine } from "./evidence.js";
import { Following } from "./following.js";
import { entry, pointAt } from "./log.js";
import { Standing } from "./standing.js";
import { address } from "./wallet.js";

export async function desk({ show, left }, ruleset, id, place, version) {
  const game = new Following(ruleset, id, place);
  await game.load();
  let dispute = game.view.dispute;
  let chosen = Number(version) || dispute?.disputed_version || game.view.version;
  const at = (number) => address("desk", game.view, game.place, number);
  const standing = new Standing(game, left);
  const timeline = h("ol.log.timeline", { "aria-label": "Timeline" });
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

  // A form outlives other disputes, but not a rewind, which changes where it can go back to.
  const forms = new Map();
  function formFor(one) {
    const key = `${one.version} ${game.latest("rewound")}`;
    if (!forms.has(key)) forms.set(key, rulingForm(game, one, choose));
    return forms.get(key);
  }

  const drawTimeline = onChange(() => {
    const lines = game.events.map((event) => entry(event, game.view.names, at(event.version)));
    fill(timeline, lines);
  });
  const drawRulings = onChange(() => {
    fill(rulings, game.officiates ? game.view.disputes.map(formFor) : disputeBanners(game));
  });
  const drawEvidence = onChange(async () => fill(evidence, await examine(game, chosen)));

  const back = h("a.button", { href: address("game", game.view, game.place) }, "Back to the table");
  const head = h("div.head.row.spread", standing.node, back);
  const side = h("div.stack", rulings, card("Timeline", timeline));
  show(h("div.desk", head, side, evidence));

  await game.follow(async () => {
    const { view } = game;
    const due = view.dispute && view.dispute.version !== dispute?.version;
    dispute = view.dispute;
    if (due && game.officiates) choose(dispute.disputed_version);
    standing.show();
    await drawTimeline(view.version);
    pointAt(timeline, chosen);
    await drawRulings(view.disputes, game.latest("rewound"));
    await drawEvidence(chosen, game.events[chosen - 1]?.undone_by, view.result);
  }, left);
}
