// The browser table: a client of the public API, which knows no game.

import { desk } from "./desk.js";
import { fill, h } from "./dom.js";
import { announce } from "./forms.js";
import { join } from "./joining.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";

const PAGES = { game: table, desk, join };

let leaving = new AbortController();

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [, page, ...parts] = location.hash.split("/");
  const show = (...content) => signal.aborted || fill(document.querySelector("main"), content);
  announce();
  document.title = "dungeonlog";
  try {
    await (PAGES[page] ?? lobby)({ show, left: signal }, ...parts);
  } catch (error) {
    show(h("section.card", h("h1", "That did not work"), h("p", error.message), h("a", { href: "#/" }, "To the lobby")));
  }
}

addEventListener("hashchange", route);
route();
