import { Agent, request } from "node:http";
import { TRPCClientError, type Operation, type TRPCLink } from "@trpc/client";
import { observable } from "@trpc/server/observable";
import type { AppRouter } from "@/server/api/root";
import { HeaderEventSource } from "../../e2e/cluster/event-source";

type Headers = Record<string, string>;
type Listener = { onData(data: unknown): void; onError(cause: object): void };

/**
 * The requests and streams that a browser makes, on plain `node:http`. tRPC's own links go through
 * `fetch` and web streams, which for a thousand players in one process cost as much as the server.
 */
export function lightLink(url: string, headers: Headers): TRPCLink<AppRouter> {
  // A browser keeps connections of its own.
  const agent = new Agent({ keepAlive: true });

  function follow({ path, input }: Operation, { onData, onError }: Listener): () => void {
    const query = new URLSearchParams({ input: JSON.stringify(input) });
    const events = new HeaderEventSource(`${url}/${path}?${query}`, { headers });
    const dataOf = (event: Event): object => JSON.parse((event as MessageEvent<string>).data);
    events.addEventListener("message", (event) => onData(dataOf(event)));
    events.addEventListener("serialized-error", (event) => onError({ error: dataOf(event) }));
    events.addEventListener("error", () => onError(new Error("The stream was cut.")));
    return () => events.close();
  }

  function mutate({ path, input }: Operation, { onData, onError }: Listener): void {
    const asJson = { ...headers, "content-type": "application/json" };
    const sending = request(`${url}/${path}`, { method: "POST", headers: asJson, agent });
    sending.on("error", onError).end(JSON.stringify(input));
    sending.on("response", (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (part: string) => (text += part));
      response.on("error", onError).on("end", () => {
        const answer = JSON.parse(text) as { result?: { data: unknown } };
        if (answer.result) onData(answer.result.data);
        else onError(answer);
      });
    });
  }

  return () =>
    ({ op }) =>
      observable((observer) =>
        (op.type === "subscription" ? follow : mutate)(op, {
          onData: (data) => observer.next({ result: { type: "data", data } }),
          onError: (cause) => observer.error(TRPCClientError.from(cause)),
        }),
      );
}
