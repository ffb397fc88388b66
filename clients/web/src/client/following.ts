// Keeps a `Game` current, through the library's table.

import type { Table, Update } from "dungeonlog-client";
import { useLayoutEffect, useState } from "preact/hooks";
import { useRerender } from "../page/hooks";
import { isRefusal, unlessRefused } from "../page/refusals";
import type { GameId } from "./addresses";
import { absentSeats, type Game } from "./game";
import { client } from "./server";
import { keep, recall } from "./wallet";

const HIDDEN_POLL_MS = 5000;

/** Is told of each event as it comes, before the page is. */
export type Listener = (update: Update, game: Game) => void;

const snapshot = (table: Table, place: string): Game => ({
  table,
  place,
  view: table.view,
  events: [...table.events],
  connected: table.connected,
});

/** Opening a table checks its seat in, so this does it for every other seat that is held here. */
async function checkInHeldSeats({ view }: Table) {
  const { tokens } = recall(view.id);
  for (const token of absentSeats(view).flatMap((seat) => tokens[seat] ?? [])) {
    const opening = client().open(view.ruleset, view.id, { token, keep });
    (await opening.catch(unlessRefused("bad_token")))?.close();
  }
}

/** While another place is being opened, `game` is still that of the place before. */
export function useFollowing({ ruleset, id }: GameId, place: string, listener?: Listener) {
  const [state, setState] = useState<{ game?: Game; error?: unknown }>({});
  const [round, reopen] = useRerender();
  const token = recall(id).tokens[place];

  useLayoutEffect(() => {
    const left = new AbortController();
    let table: Table | undefined;

    async function open() {
      const options = { token, keep, labels: true, pictures: Boolean(listener) };
      const opened = await client().open(ruleset, id, options);
      table = opened;
      if (left.signal.aborted) return opened.close();
      const show = () => setState({ game: snapshot(opened, place) });
      // In a task of its own, so that a burst of events is drawn once.
      const heard: Parameters<Listener>[] = [];
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        for (const [update, game] of heard.splice(0)) listener?.(update, game);
        show();
      };
      left.signal.addEventListener("abort", () => port1.close());
      opened.subscribe((update) => {
        if (heard.push([update, snapshot(opened, place)]) === 1) port2.postMessage(null);
      });
      opened.onStatus((_, error) => {
        if (!error) port2.postMessage(null);
        else if (!isRefusal(error, "closed")) setState({ error });
      });
      show();
      // A browser has six connections to a server, so a hidden tab gives its own back.
      if (document.hidden) opened.close();
      await checkInHeldSeats(opened);
    }

    // It asks now and then instead, for its title to say whose move it is.
    async function poll() {
      if (!document.hidden || !table || table.view.result) return;
      const view = await client()
        .view(ruleset, id, { token })
        .catch(() => null);
      if (view && view.head !== table.view.head) reopen();
    }

    open().catch((error) => left.signal.aborted || setState({ error }));
    const polling = setInterval(poll, HIDDEN_POLL_MS);
    const turned = () => (document.hidden ? table?.close() : reopen());
    document.addEventListener("visibilitychange", turned, { signal: left.signal });
    return () => {
      left.abort();
      clearInterval(polling);
      table?.close();
    };
  }, [ruleset, id, place, token, round]);

  return { ...state, reopen };
}
