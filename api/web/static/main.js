// The browser table: a client of the public API, which knows no game.

import { admitted } from "./client/admission.js";
import { get } from "./client/api.js";
import { takeToken } from "./client/tokens.js";
import { desk } from "./desk/desk.js";
import { join } from "./lobby/joining.js";
import { lobby } from "./lobby/lobby.js";
import { examine, operator } from "./lobby/operator.js";
import { fill, h, select } from "./page/dom.js";
import { keepFocus } from "./page/focus.js";
import { announce } from "./page/forms.js";
import { language, languages, tr, useCatalogue } from "./page/language.js";
import { table } from "./table/table.js";

const PAGES = new Map([
  ["game", admitted("game", table)],
  ["desk", admitted("desk", desk)],
  ["join", join],
  ["token", takeToken],
  ["operator", operator],
  ["examine", examine],
]);

const LANGUAGE_KEY = "dungeonlog-language";

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, page, ...parts] = location.hash.split("/");
  function show(content) {
    if (!signal.aborted) fill(document.querySelector("main"), content);
  }
  announce();
  document.title = "dungeonlog";
  scrollTo(0, 0);
  try {
    await (PAGES.get(page) ?? lobby)({ show, left: signal }, ...parts);
  } catch (error) {
    const back = h("a", { href: "#/" }, tr("To the lobby"));
    show(h("section.card.narrow", h("h1", tr("That did not work")), h("p", error.message), back));
  }
}

function languageChooser() {
  const chooser = select(languages(), language(), () => {
    localStorage.setItem(LANGUAGE_KEY, chooser.value);
    location.reload();
  });
  chooser.ariaLabel = tr("Language");
  return chooser;
}

// With no choice made, the browser's own Accept-Language decides.
const chosen = localStorage.getItem(LANGUAGE_KEY);
useCatalogue(
  await get(`static/messages.json${chosen ? `?lang=${encodeURIComponent(chosen)}` : ""}`),
);
document.querySelector("header nav").append(languageChooser());
keepFocus();
addEventListener("hashchange", route);
route();
