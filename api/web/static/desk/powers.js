// What an official can do to a game, besides ruling on a dispute.

import { absentSeats, checkIn } from "../client/entropy.js";
import { replaceToken } from "../client/tokens.js";
import { button, card, field, fill, h, select, tick } from "../page/dom.js";
import { attempt, dialog, words } from "../page/forms.js";
import { tr } from "../page/language.js";
import { abort, download } from "../table/errands.js";
import { askUndo } from "./undo.js";

/** `update` is called after each change. */
export function powers(game) {
  const live = () => !game.view.result;
  const started = () => Boolean(game.latest("started"));
  const always = () => true;
  const all = [
    [tr("Check a seat in"), checkSeatIn, () => absentSeats(game.view).length > 0],
    [tr("Undo"), askUndo, started],
    [tr("Play for a seat"), playFor, () => game.view.status === "playing"],
    [tr("Pause"), pause, () => live() && started() && !game.view.paused],
    [tr("Resume"), () => game.api.post("/resume", {}, resumption(game)), () => game.view.paused],
    [tr("Give or take time"), giveTime, () => live() && started() && game.view.clock],
    [tr("Leave a note"), leaveNote, always],
    [tr("Replace a token"), replaceToken, always],
    [tr("Remove a player"), forfeit, live],
    [tr("Declare the result"), adjudicate, live],
    [tr("Abort"), abort, live],
    [tr("Erase a name"), erasePerson, () => game.view.erasable],
    [tr("Save the replay"), download, always],
  ];
  const buttons = all.map(([label, use]) =>
    button(
      label,
      attempt(() => use(game)),
      ".quiet",
    ),
  );
  function update() {
    for (const [n, [, , applies]] of all.entries()) buttons[n].hidden = !applies();
  }
  update();
  return { node: card(tr("As an official"), h("div.buttons", buttons)), update };
}

/** One idempotency key for each pause, so that a double click ends it once. */
const resumption = (game) => `resumption-${game.latest("paused")}`;

const seatsOf = ({ view }) => view.names.map((name, seat) => [String(seat), name]);

function checkSeatIn(game) {
  const seat = select(absentSeats(game.view).map((one) => [String(one), game.view.names[one]]));
  const send = () => checkIn(game.api, game.view, Number(seat.value));
  const hint = tr("The game and its clock start once nobody is missing.");
  dialog(tr("Check a seat in"), tr("Check in"), send, field(tr("Player"), seat, hint));
}

function playFor(game) {
  const seat = select(seatsOf(game), String(game.view.to_act[0]), () => attempt(list)());
  const move = h("select", { required: true });
  let offered;
  async function list() {
    const asked = seat.value;
    fill(move);
    const view = await game.api.get("", { seat: asked, labels: true });
    if (asked !== seat.value || offered?.version > view.version) return;
    offered = view;
    const prompt = view.actions.length ? tr("Choose a move") : tr("This seat has no move now");
    const options = view.labels.map((label, n) => h("option", { value: n }, label));
    fill(move, h("option", { value: "" }, prompt), options);
  }
  const play = () =>
    game.api.post("/actions", {
      expected_version: offered.version,
      seat: Number(seat.value),
      action: offered.actions[move.value],
    });
  const hint = tr("The log will say that you made it.");
  const fields = [field(tr("Player"), seat), field(tr("The move"), move, hint)];
  dialog(tr("Play for a seat"), tr("Play it"), play, fields);
  game.watch(move, attempt(list));
  return list();
}

function pause(game) {
  const reason = words(false);
  const stop = () => game.api.post("/pause", { reason: reason.value || null });
  const hint = tr("Play and the clocks stop until you resume.");
  dialog(tr("Pause"), tr("Pause the game"), stop, field(tr("Reason, if you like"), reason, hint));
}

function giveTime(game) {
  const seat = select(seatsOf(game), String(game.view.to_act[0]));
  const seconds = h("input", { type: "number", required: true, value: 60 });
  const give = () =>
    game.api.post("/time", { seat: Number(seat.value), seconds: seconds.valueAsNumber });
  const hint = tr("A negative number takes time away.");
  const fields = [field(tr("Player"), seat), field(tr("Seconds"), seconds, hint)];
  dialog(tr("Give or take time"), tr("Change the clock"), give, fields);
}

/** On the game, or on the event at a version. */
export function leaveNote(game, version = null) {
  const text = words(true);
  const leave = () => game.api.post("/notes", { text: text.value, version });
  const title = version ? tr("A note on version {version}", { version }) : tr("Leave a note");
  const hint = game.view.app ? tr("Every player can read it.") : tr("Everyone can read it.");
  dialog(title, tr("Add the note"), leave, field(tr("Note"), text, hint));
}

function forfeit(game) {
  const seat = select([["", tr("Choose a player")], ...seatsOf(game)], "");
  seat.required = true;
  const reason = words(true);
  const remove = () =>
    game.api.post("/forfeits", { seat: Number(seat.value), reason: reason.value });
  const hint = tr("It counts as their resignation.");
  const fields = [field(tr("Player"), seat, hint), field(tr("Reason"), reason)];
  dialog(tr("Remove a player"), tr("Remove from the game"), remove, fields);
}

function adjudicate(game) {
  const { names } = game.view;
  const boxes = names.map(() => h("input", { type: "checkbox" }));
  const reason = words(true);
  function end() {
    const winners = boxes.flatMap((box, seat) => (box.checked ? [seat] : []));
    return game.api.post("/adjudication", { winners, reason: reason.value });
  }
  const ticks = boxes.map((box, seat) => tick(names[seat], box));
  const hint = tr("Ending the game publishes its hidden cards and the secret behind its dice.");
  const fields = [
    h("fieldset", h("legend", tr("Winners, if any")), ticks),
    field(tr("Reason"), reason, hint),
  ];
  dialog(tr("Declare the result"), tr("End the game"), end, fields);
}

function erasePerson(game) {
  const referee = game.view.referee ? [["referee", tr("The referee")]] : [];
  const who = select([["", tr("Choose a player")], ...seatsOf(game), ...referee], "");
  who.required = true;
  const erase = () =>
    game.api.post("/erasures", { seat: who.value === "referee" ? "referee" : Number(who.value) });
  const hint = tr("Their name and all that they wrote in this game are erased for good.");
  dialog(tr("Erase a name"), tr("Erase for good"), erase, field(tr("Player"), who, hint));
}

export function eraseText(game, { version, text }) {
  const erase = () => game.api.post("/erasures", { version });
  dialog(tr("Erase the quoted words"), tr("Erase for good"), erase, h("p", text));
}
