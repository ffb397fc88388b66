// The browser table: a client of the public API, which knows no game.

import { desk } from "./desk.js";
import { fill, h } from "./dom.js";
import { announce } from "./forms.js";
import { join } from "./joining.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";
import { takeToken } from "./tokens.js";

const PAGES = { game: table, desk, join, token: takeToken };
const SHUT_OUT = "This browser holds no token that works here. Ask the referee for a new link.";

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

addEventListener("hashchange", route);
route();
