import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "@/cli/testing/free-port";

export type Letter = { to: string; text: string };

export interface MailServer {
  url: string;
  received: Letter[];
  /** Keeps each sender waiting before it takes the letter, so that the sending job is under way. */
  hold(): void;
  sendersHeld(): number;
  release(): void;
  /** Drops every connection, and refuses new ones. */
  die(): void;
  revive(): Promise<void>;
}

/** Real SMTP on loopback. */
export async function startMailServer(): Promise<MailServer> {
  const port = await freePort();
  const received: Letter[] = [];
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;

  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onMailFrom: (_address, _session, goOn) => (held ? held.push(goOn) : goOn()),
    async onData(stream, { envelope }, done) {
      const { text = "" } = await simpleParser(stream);
      received.push(...envelope.rcptTo.map(({ address }) => ({ to: address, text })));
      done();
    },
  });
  // A sender that is killed resets its connection.
  smtp.on("error", () => undefined);

  const door = createServer((socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    smtp.server.emit("connection", socket);
  });

  async function revive(): Promise<void> {
    await once(door.listen(port, "127.0.0.1"), "listening");
  }

  await revive();
  return {
    url: `smtp://127.0.0.1:${port}`,
    received,
    hold: () => (held = []),
    sendersHeld: () => held?.length ?? 0,
    release() {
      for (const goOn of held ?? []) goOn();
      held = undefined;
    },
    die() {
      door.close();
      for (const socket of sockets) socket.destroy();
      held = undefined;
    },
    revive,
  };
}
