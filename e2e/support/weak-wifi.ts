import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { test as base } from "./test";

/** `drop` and `hang` never reach the school. The others do, and spoil its reply. */
type Fault = "drop" | "hang" | "lose-reply" | "hang-reply" | "cut-reply" | "bad-gateway";

export interface WeakWifi {
  /** The school's address, by way of this network. */
  url: string;
  /** Spoils the requests whose addresses match, until `mend` or for so many `times`. */
  spoil(address: RegExp, fault: Fault, times?: number): void;
  spoiled(): number;
  mend(): void;
  /** Replies that have begun carry nothing more, and never close. */
  silenceOpenReplies(): void;
}

export const test = base.extend<{ wifi: WeakWifi }>({
  async wifi({ school }, provide) {
    let rule: { address: RegExp; fault: Fault; times: number } | undefined;
    let spoiled = 0;
    const replies = new Set<IncomingMessage>();

    function faultFor({ url = "" }: IncomingMessage): Fault | undefined {
      if (!rule?.address.test(url) || spoiled >= rule.times) return undefined;
      spoiled++;
      return rule.fault;
    }

    async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown> {
      const fault = faultFor(incoming);
      // Chromium itself sends a request again when its connection closes before any header.
      const cutOff = () => outgoing.write("", () => outgoing.destroy());
      if (fault === "hang") return;
      if (fault === "drop") return outgoing.destroy();
      if (fault === "bad-gateway") return outgoing.writeHead(502).end();

      const { method, url } = incoming;
      const headers = { ...incoming.headers, "accept-encoding": "identity" };
      const sent = incoming.pipe(request(`${school.url}${url}`, { method, headers }));
      outgoing.once("close", () => sent.on("error", () => undefined).destroy());
      const [reply] = (await once(sent, "response")) as [IncomingMessage];
      if (fault === "hang-reply") return;
      outgoing.writeHead(reply.statusCode!, reply.headers);
      if (!fault) return replies.add(reply) && reply.pipe(outgoing);

      const body = await buffer(reply);
      if (fault === "cut-reply") outgoing.write(body.subarray(0, body.length * 0.8));
      return cutOff();
    }

    const server = createServer((incoming, outgoing) => {
      relay(incoming, outgoing).catch(() => outgoing.destroy());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await provide({
      url: `http://localhost:${(server.address() as AddressInfo).port}`,
      spoil(address, fault, times = Infinity) {
        rule = { address, fault, times };
        spoiled = 0;
      },
      spoiled: () => spoiled,
      mend: () => (rule = undefined),
      silenceOpenReplies: () => replies.forEach((reply) => reply.unpipe()),
    });
    server.close().closeAllConnections();
  },
});
