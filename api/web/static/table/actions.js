// The viewer's legal actions: as buttons, as spots on the board, or as a report's form.

import { button, fill, folded, h } from "../page/dom.js";
import { focusIsParked } from "../page/focus.js";
import { tr } from "../page/language.js";
import { reportForm } from "./report.js";

// More than a hand of cards: such a list is of cells, which are easier to find on the board.
const MANY_SPOTS = 12;
const PATIENCE_MS = 1000;

export class Actions {
  choices = h("div");
  progress = h("p.progress", { "aria-live": "polite" });
  refusal = h("p.refusal", { "aria-live": "assertive" });
  node = h(
    "div.actions",
    { tabIndex: -1, role: "group", "aria-label": tr("Your actions") },
    this.progress,
    this.refusal,
    this.choices,
  );

  constructor(game, board, guide) {
    this.game = game;
    this.board = board;
    this.guide = guide;
  }

  /** `seat` is the one that a referee acts for. Says whether there is a new decision to make. */
  show(view, seat) {
    this.view = view;
    this.seat = seat;
    this.placed = this.board.offer((numbers) => this.choose(numbers));
    // A form that is half filled in outlives other people's events.
    this.lastMove = this.game.events.findLast((event) => event.facts && !event.undone_by);
    const subject = JSON.stringify([view.actions, view.labels, view.form, this.lastMove?.version]);
    const isNew = subject !== this.subject;
    if (isNew) this.list();
    this.subject = subject;
    this.node.dataset.version = view.version;
    if (this.acted !== view.version) this.settle();
    const focusIsLost = focusIsParked() || (this.acted && document.activeElement === document.body);
    if (focusIsLost) this.node.focus({ preventScroll: true });
    return isNew && view.actions.length > 0;
  }

  list() {
    const { actions, form } = this.view;
    const numbers = actions.map((_, n) => n).filter((n) => actions[n].type !== form?.type);
    const placed = numbers.filter((n) => this.placed.includes(n));
    const tucked = placed.length > MANY_SPOTS ? placed : [];
    const awaited = this.lastMove?.facts.findLast((fact) => fact.type === "awaited");
    const asList = tr("The {n} spots as a list", { n: tucked.length });
    fill(
      this.choices,
      awaited && !form && actions.length > 0 && h("h2", awaited.text),
      form && reportForm(form, actions, (action) => this.post(action)),
      tucked.length > 0 && h("p.note", tr("Press a dashed spot on the board.")),
      this.buttons(numbers.filter((n) => !tucked.includes(n))),
      tucked.length > 0 && folded(asList, this.buttons(tucked)),
    );
    this.fit();
  }

  /** Seeing every choice comes first: if they do not all fit, what each does waits for a press. */
  fit() {
    const card = this.node.parentElement;
    this.node.classList.remove("brief");
    this.node.classList.toggle("brief", card.scrollHeight > card.clientHeight);
    card.scrollTo(0, 0);
  }

  buttons(numbers) {
    const { actions, labels } = this.view;
    const offers = numbers.map((n) => {
      const press = button(labels[n], () => this.play(actions[n]), ".action");
      const does = this.guide.explain(actions[n], labels[n]);
      if (!does.length) return press;
      press.setAttribute("aria-describedby", `does-${n}`);
      const toggle = () =>
        ask.setAttribute("aria-expanded", ask.getAttribute("aria-expanded") !== "true");
      const ask = button("?", toggle, ".ask");
      ask.setAttribute("aria-label", tr("What it does: {action}", { action: labels[n] }));
      ask.setAttribute("aria-expanded", false);
      return h("div.offer", press, ask, h("small", { id: `does-${n}` }, does.join(" ")));
    });
    return h("div.buttons", offers);
  }

  choose(numbers) {
    if (numbers.length === 1) return this.play(this.view.actions[numbers[0]]);
    const back = button(tr("Back"), () => this.list(), ".quiet");
    fill(this.choices, h("p.note", tr("Which of these?")), this.buttons(numbers), back);
    this.choices.querySelector("button").focus();
  }

  async play(action) {
    fill(this.refusal);
    try {
      await this.post(action);
    } catch (error) {
      const cited = error.rule && [error.said, " ", this.guide.citation(error.rule)];
      fill(this.refusal, cited || error.message);
    }
  }

  async post(action) {
    const { version } = this.view;
    // A view is answered once, however long the answer takes to arrive.
    if (this.acted === version) return;
    this.acted = version;
    this.node.classList.add("sending");
    const wait = () =>
      fill(this.progress, tr("No answer from the server yet. Your move will be sent again."));
    fill(this.progress, tr("Sending your move…"));
    if (!navigator.onLine || !this.game.connected) wait();
    const patience = setTimeout(wait, PATIENCE_MS);
    try {
      await this.game.api.post("/actions", { expected_version: version, action, seat: this.seat });
      if (this.view.version === version) fill(this.progress, tr("Your move is made."));
    } catch (error) {
      this.acted = null;
      this.settle();
      throw error;
    } finally {
      clearTimeout(patience);
      if (this.view.version !== version && this.acted === version) this.settle();
    }
  }

  settle() {
    this.node.classList.remove("sending");
    fill(this.progress);
  }
}
