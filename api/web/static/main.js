// The browser table: a client of the public API, which knows no game.

import { get } from "./api.js";
import { desk } from "./desk.js";
import { fill, h, select } from "./dom.js";
import { announce } from "./forms.js";
import { join } from "./joining.js";
import { language, languages, tr, useCatalogue } from "./language.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";
import { takeToken } from "./tokens.js";

const PAGES = { game: table, desk, join, token: takeToken };
const SHUT_OUT = "This browser holds no token that works here. Ask the referee for a new link.";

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
  try {
    await (PAGES[page] ?? lobby)({ show, left: signal }, ...parts);
  } catch (error) {
    const why = [h("p", error.message), error.status === 401 && h("p", SHUT_OUT)];
    const back = h("a", { href: "#/" }, "To the lobby");
    show(h("section.card", h("h1", "That did not work"), why, back));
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
document.querySelector("header").append(languageChooser());
addEventListener("hashchange", route);
route();
