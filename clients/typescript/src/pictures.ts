// A stream spells each picture by the lines that it shares with the one before.

import type { Picture, Schemas } from "./types.js";

/** Each message of one connection, with its pictures taken out and made whole. */
export async function* decodePictures<Message extends object>(
  messages: AsyncIterable<Message & { pictures?: Schemas["EventPicture"][] }>,
): AsyncGenerator<[Message, Picture[] | undefined]> {
  let last: string[] = [];
  for await (const message of messages) {
    const pictures = message.pictures?.map(({ facts, lines, illustration = null }) => {
      last = lines.flatMap((line) => (typeof line === "string" ? line : last.slice(...line)));
      return { facts, svg: last.join("\n"), illustration };
    });
    delete message.pictures;
    yield [message, pictures];
  }
}
