// Choosing where to go back to, with a preview that is never older than what is sent.

import { randomHex } from "../client/api.js";
import { button, field, fill, folded, h, select, tick } from "../page/dom.js";
import { N_, tr, trn } from "../page/language.js";
import { entry, headline } from "../table/log.js";

const MOVES = ["played", "resigned", "forfeited", "aborted", "adjudicated"];
const DICE = { keep: N_("The same dice will fall again."), fresh: N_("The dice will be fresh.") };
// A press this soon after the preview changed by itself was meant for the one before.
const READING_MS = 1000;

/** The events that changed the game, latest first. */
export const moves = (game) => game.events.filter(({ type }) => MOVES.includes(type)).reverse();

export const standingMoves = (game) => moves(game).filter((event) => !event.undone_by);

/** Before a move that stands, or after one that was undone, which is a redo. */
function destinations(game) {
  return moves(game).map((event) => {
    const move = headline(event, game.view.names);
    if (event.undone_by) return [String(event.version), tr("Redo {move}", { move })];
    return [String(event.version - 1), tr("Before {move}", { move })];
  });
}

const movedOn = () => tr("The game has moved on. Read the preview again before you confirm.");

export class Rewind {
  target = select([], "", () => this.choose(this.target.value));
  chance = select(
    [
      ["", tr("The same, if still secret")],
      ["fresh", tr("Fresh ones")],
    ],
    "",
    () => this.choose(this.target.value),
  );
  exact = h("input", { type: "checkbox" });
  insistence = h(
    "div",
    { hidden: true },
    tick(tr("Go back exactly there all the same"), this.exact),
  );
  preview = h("div.preview", { "aria-live": "polite" });
  node = h(
    "div",
    field(tr("Go back to"), this.target),
    field(tr("Dice"), this.chance),
    this.preview,
    this.insistence,
  );
  shown = {};
  sent = false;
  changedAt = -Infinity;

  /** `nowhere` names the empty choice, and `likely` gives the versions to propose, best first. */
  constructor(game, nowhere, likely) {
    Object.assign(this, { game, nowhere, likely });
    this.list(destinations(game), "");
    this.look(() => this.propose());
  }

  list(choices, chosen) {
    this.choices = new Map([["", this.nowhere], ...choices]);
    fill(this.target, [...select([...this.choices], chosen).options]);
    this.target.value = chosen;
  }

  choose(version) {
    this.target.value = version;
    this.look(() => this.foresee(version));
  }

  /** Call it after each change of the game. */
  follow() {
    // The change may be this rewind itself, after which there is nothing to preview.
    if (this.sent) return;
    this.look(async (before) => {
      const { version = "" } = before;
      // After a rewind, a version that was before a move may be a redo, which nobody chose.
      const means = new Map(destinations(this.game)).get(version);
      const kept =
        "version" in before && (version ? means === this.choices.get(version) : !before.refusal);
      const now = await (kept ? this.foresee(version) : this.propose());
      const gist = ({ preview }) => JSON.stringify([preview?.undone, preview?.restored]);
      const differs = "version" in before && gist(before) !== gist(now);
      return { ...now, differs, moved: differs || before.moved };
    });
  }

  /** One look at a time, so that a slow answer cannot replace a later one. */
  look(find) {
    const turn = Promise.resolve(this.looking).then(async () => {
      this.shown = await find(this.shown);
      if (this.shown.differs) this.changedAt = performance.now();
      if (this.looking === turn) this.show();
    });
    this.looking = turn;
  }

  async foresee(version) {
    if (!version) return { version };
    try {
      const query = { to_version: version, chance: this.chance.value || null };
      return { version, preview: await this.game.api.get("/undos/preview", query) };
    } catch (refusal) {
      return { version, refusal };
    }
  }

  /** The first that the server would allow, or the fairer one that it suggests. */
  async propose() {
    let refusal;
    for (const version of new Set(this.likely())) {
      const found = await this.foresee(String(version));
      refusal = found.refusal;
      if (refusal) continue;
      if (!isUnfair(found.preview)) return found;
      const fairer = await this.foresee(String(found.preview.suggested_version));
      return fairer.preview ? fairer : found;
    }
    return { version: "", refusal };
  }

  show() {
    const { version, preview, refusal, moved } = this.shown;
    const choices = destinations(this.game);
    if (version && !choices.some(([value]) => value === version)) {
      choices.push([version, tr("Version {version}", { version })]);
    }
    this.list(choices, version);
    this.insistence.hidden = !(this.game.officiates && preview && isUnfair(preview));
    if (version !== this.insistedOn) this.exact.checked = false;
    this.insistedOn = version;
    fill(
      this.preview,
      moved && h("p", h("strong", movedOn())),
      refusal && h("p.refusal", refusal.message),
      preview && [this.warning(preview), consequences(this.game, preview), this.terms(preview)],
    );
  }

  warning(preview) {
    const version = preview.suggested_version;
    const why = tr(
      "This stops partway through secret choices or a reported throw, so someone would choose again knowing more than before.",
    );
    const go = () => {
      this.choose(String(version));
      this.target.focus();
    };
    const fairer = button(tr("Go back to version {version} instead", { version }), go);
    return isUnfair(preview) && h("div.banner", h("p", why), fairer);
  }

  terms({ chance, consent }) {
    const names = this.game.names(consent);
    const when = consent.length
      ? trn("{names} must agree.", "{names} must all agree.", consent.length, { names })
      : tr("It applies at once.");
    return h("p", `${tr(DICE[chance])} ${when}`);
  }

  /** Gives `post` the fields for what the preview shows, or null for the empty choice. */
  async send(post) {
    for (let awaited; awaited !== this.looking; await awaited) awaited = this.looking;
    const { version, preview } = this.shown;
    if (performance.now() - this.changedAt < READING_MS) throw new Error(movedOn());
    if (!version) return post(null);
    if (!preview) {
      // It may have failed only for want of a connection.
      this.choose(version);
      throw new Error(tr("Nothing was changed. The preview says why."));
    }
    this.sent = true;
    try {
      const { to_version, chance, version: expected_version } = preview;
      const exact = (!this.insistence.hidden && this.exact.checked) || undefined;
      return await post({ expected_version, to_version, chance, exact, entropy: randomHex() });
    } catch (error) {
      this.sent = false;
      this.follow();
      throw error.code === "stale_version" ? new Error(movedOn()) : error;
    }
  }
}

/** A player's own harmless step teaches them nothing, wherever it lies. */
const isUnfair = ({ basis, to_version, suggested_version }) =>
  basis !== "own" && suggested_version !== to_version;

export function consequences(game, { undone, restored, steps }) {
  const { names } = game.view;
  const lines = (count, events) => {
    const told = events.map((event) => entry(event, names));
    return [h("p", count), h("ol.log", { tabIndex: 0, "aria-label": count }, told)];
  };
  const going = steps.map(({ event }) => event);
  const returning = restored.map((version) => ({ ...game.events[version - 1], undone_by: null }));
  const seen = steps
    .flatMap((step) => step.revealed)
    .filter(({ to }) => to.length < names.length)
    .map(({ what, to }) =>
      h("li", tr("Known to {names}: {what}", { names: game.names(to), what })),
    );
  return [
    undone.length > 0 && lines(tr("Events undone: {n}.", { n: undone.length }), going),
    undone.length > going.length &&
      h("p.note", tr("The latest {n} are listed.", { n: going.length })),
    restored.length > 0 && lines(tr("Events restored: {n}.", { n: restored.length }), returning),
    steps.some((step) => step.drew) && h("p", tr("Dice were rolled or cards were drawn.")),
    seen.length > 0 && folded(tr("Hidden things were seen"), h("ul", seen)),
  ];
}
