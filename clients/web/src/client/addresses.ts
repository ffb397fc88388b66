// All of an address is after the `#`, which no server or referrer is sent. Old links must go on working.

export interface GameId {
  ruleset: string;
  id: string;
}

type Page = "game" | "desk" | "join" | "token" | "device" | "examine";

export const address = (page: Page, { ruleset, id }: GameId, ...more: (string | number)[]) =>
  ["#", page, ruleset, id, ...more].join("/");
