// A throw-away server for a client's tests. For Node only.

/// <reference types="node" />
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface ReplayOptions {
  /** The version to stand at. By default, the last. */
  at?: number;
  /** Where draws come from, once play departs from the record. */
  seed?: number | string;
  /** The program, or it and its first arguments. By default, `dungeonlog`. */
  command?: string | string[];
}

export interface ReplayServer {
  url: string;
  /** The game's id. */
  game: string;
  ruleset: string;
  /** A bot's token is null. */
  seats: { seat: number; token: string | null }[];
  refereeToken: string;
  stop(): Promise<void>;
}

/** Runs `dungeonlog serve --replay` on a free port. */
export async function serveReplay(
  file: string,
  { at, seed, command = "dungeonlog" }: ReplayOptions = {},
): Promise<ReplayServer> {
  const [program, ...first] = [command].flat();
  const flags = Object.entries({ replay: file, port: 0, at, seed }).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name}=${value}`,
  );
  const child = spawn(program, [...first, "serve", ...flags]);
  const kill = () => child.kill();
  process.once("exit", kill);
  const closed = new Promise((resolve) => child.once("close", resolve));
  async function stop() {
    process.off("exit", kill);
    kill();
    await closed;
  }
  let errors = "";
  child.on("error", ({ message }) => {
    errors += `${message}. Install dungeonlog, or give its path as "command".`;
  });
  child.stderr.on("data", (text) => {
    errors = (errors + text).slice(-4000);
  });
  let about: string | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    about ??= line;
    const url = line !== about && line.match(/http:\/\/\S+:\d+/)?.[0];
    if (!url) continue;
    child.stdout.resume();
    const { game, ruleset, seats, referee_token: refereeToken } = JSON.parse(about);
    return { url, game, ruleset, seats, refereeToken, stop };
  }
  await closed;
  await stop();
  throw new Error(`The server did not start: ${errors.trim()}`);
}
