// The browser table: a client of the public API, through the library, which knows no game.

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DevicePage } from "./client/devices";
import { useReachable } from "./client/server";
import { TokenPage } from "./client/tokens";
import { DeskPage } from "./desk/desk";
import { JoinPage } from "./lobby/joining";
import { Lobby } from "./lobby/lobby";
import { ExaminePage, OperatorPage } from "./lobby/operator";
import { SituationContext } from "./page/attempts";
import { Select } from "./page/controls";
import { language, languages, setCatalogue, tr } from "./page/language";
import { TablePage } from "./table/page";

const LANGUAGE_KEY = "dungeonlog-language";

function Page({ address }: { address: string[] }) {
  const [page, ruleset, id, ...rest] = address;
  const [game, [first, ...more]] = [{ ruleset, id }, rest];
  if (page === "operator") return <OperatorPage />;
  if (!id) return <Lobby />;
  if (page === "game") return <TablePage game={game} place={first} more={more} />;
  if (page === "desk") return <DeskPage game={game} place={first} more={more} />;
  if (page === "join") return <JoinPage game={game} invite={first} />;
  if (page === "token") return <TokenPage game={game} token={first} />;
  if (page === "device") return <DevicePage game={game} code={first} />;
  if (page === "examine") return <ExaminePage game={game} more={rest} />;
  return <Lobby />;
}

function App() {
  const [hash, setHash] = useState(location.hash);
  const address = hash.split("/").slice(1);
  const page = address.slice(0, 3).join("/");
  useLayoutEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  useLayoutEffect(() => scrollTo(0, 0), [page]);
  function speak(tag: string) {
    localStorage.setItem(LANGUAGE_KEY, tag);
    location.reload();
  }
  return (
    <SituationContext.Provider value={{ reachable: useReachable() }}>
      <header class="top">
        <a class="brand" href="#/">
          <img src="static/icon.svg" alt="" width="24" height="24" />
          dungeonlog
        </a>
        <nav>
          <a href="docs">API</a>
          <Select
            label={tr("Language")}
            choices={languages()}
            value={language()}
            onChange={speak}
          />
        </nav>
      </header>
      <main>
        <Page key={page} address={address} />
      </main>
    </SituationContext.Provider>
  );
}

// With no choice made, the browser's own Accept-Language decides.
const chosen = localStorage.getItem(LANGUAGE_KEY);
const query = chosen ? `?lang=${encodeURIComponent(chosen)}` : "";
setCatalogue(await (await fetch(`static/messages.json${query}`)).json());
document.body.replaceChildren();
render(<App />, document.body);
