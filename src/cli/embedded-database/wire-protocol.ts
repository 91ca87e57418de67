import type { Socket } from "node:net";

// The little of PostgreSQL's wire protocol that is needed to stand in front of PGlite.

export const ASK_FOR_PASSWORD = message("R", Buffer.from([0, 0, 0, 3]));
export const WRONG_PASSWORD = message(
  "E",
  Buffer.from("SFATAL\0C28P01\0MThe embedded database's password is wrong.\0\0"),
);
export const SYNC = message("S", Buffer.alloc(0));

const LONGEST_OPENING = 10_000;

/** Yields a client's messages whole. The first two, its startup and its password, must be short. */
export async function* messagesFrom(socket: Socket): AsyncGenerator<Buffer, void> {
  let chunks: Buffer[] = [];
  let received = 0;
  let needed = 0;
  let count = 0;

  for await (const chunk of socket as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    received += chunk.length;
    if (received < needed) continue;

    let rest = Buffer.concat(chunks);
    for (;;) {
      // Only the startup message has no letter before its length.
      const lengthAt = count === 0 ? 0 : 1;
      needed = lengthAt + 4;
      if (rest.length >= needed) needed = Math.max(needed, lengthAt + rest.readUInt32BE(lengthAt));
      if (count < 2 && needed > LONGEST_OPENING) return;
      if (rest.length < needed) break;
      yield rest.subarray(0, needed);
      rest = rest.subarray(needed);
      count++;
    }
    chunks = [rest];
    received = rest.length;
  }
}

export function passwordIn(answer: Buffer): Buffer {
  return answer.subarray(5, -1);
}

/** A simple query is one message. Any other runs to its Sync. */
export function endsRequest([letter]: Buffer): boolean {
  return letter === "Q".charCodeAt(0) || letter === SYNC[0];
}

export function isGoodbye([letter]: Buffer): boolean {
  return letter === "X".charCodeAt(0);
}

function message(letter: string, body: Buffer): Buffer {
  const head = Buffer.alloc(5, letter);
  head.writeUInt32BE(4 + body.length, 1);
  return Buffer.concat([head, body]);
}
