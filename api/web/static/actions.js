// The viewer's legal actions: as buttons, as spots on the board, or as a report's form.

import { button, fill, folded, h } from "./dom.js";
import { attempt } from "./forms.js";
import { reportForm } from "./report.js";

const FEW = 4;

export class Actions {
  node = h("div.actions", { tabIndex: -1, role: "group", "aria-label": "Your actions" });

  constructor(game, board) {
    this.game = game;
    this.board = board;
  }

  /** `seat` is the one that a referee acts for. */
  show(view, seat) {
    this.view = view;
    this.seat = seat;
    this.placed = this.board.offer((numbers) => this.choose(numbers));
    // A form that is half filled in outlives other people's events.
    this.lastMove = this.game.events.findLast((event) => event.facts && !event.undone_by);
    const subject = JSON.stringify([view.actions, view.labels, view.form, this.lastMove?.version]);
    if (subject !== this.subject) this.list();
    this.subject = subject;
    this.node.dataset.version = view.version;
    const focusIsLost = this.acted && document.activeElement === document.body;
    if (focusIsLost) this.node.focus({ preventScroll: true });
  }

  list() {
    const { actions, form } = this.view;
    const numbers = actions.map((_, n) => n).filter((n) => actions[n].type !== form?.type);
    const placed = numbers.filter((n) => this.placed.includes(n));
    const tucked = placed.length > FEW ? placed : [];
    const awaited = this.lastMove?.facts.findLast((fact) => fact.type === "awaited");
    fill(
      this.node,
      awaited && !form && actions.length > 0 && h("h2", awaited.text),
      form && reportForm(form, actions, (action) => this.post(action)),
      placed.length > 0 && h("p.note", "Click a dashed spot on the board, or a button."),
      this.buttons(numbers.filter((n) => !tucked.includes(n))),
      tucked.length > 0 && folded(`The ${tucked.length} spots as a list`, this.buttons(tucked)),
    );
  }

  buttons(numbers) {
    const { actions, labels } = this.view;
    const play = (n) => attempt(() => this.post(actions[n]));
    const buttons = numbers.map((n) => button(labels[n], play(n), ".action"));
    return h("div.buttons", buttons);
  }

  choose(numbers) {
    if (numbers.length === 1) return attempt(() => this.post(this.view.actions[numbers[0]]))();
    const back = button("Back", () => this.list(), ".quiet");
    fill(this.node, h("p.note", "Which of these?"), this.buttons(numbers), back);
    this.node.querySelector("button").focus();
  }

  async post(action) {
    const { version } = this.view;
    // A double click answers the same view twice.
    if (this.acted === version) return;
    this.acted = version;
    try {
      await this.game.api.post("/actions", { expected_version: version, action, seat: this.seat });
    } catch (error) {
      this.acted = null;
      throw error;
    }
  }
}
