import { get, type ClientRequest, type IncomingMessage } from "node:http";

/**
 * As much of a browser's EventSource as tRPC uses, with headers, which Node 20 lacks.
 * It never reconnects by itself, because `keepStream` does not wait for a browser's to.
 */
export class HeaderEventSource extends EventTarget {
  readonly CONNECTING = 0;
  readonly OPEN = 1;
  readonly CLOSED = 2;
  readyState: number = this.CONNECTING;
  private readonly request: ClientRequest;

  constructor(url: string, init?: { headers?: Record<string, string> }) {
    super();
    const headers = { ...init?.headers, accept: "text/event-stream" };
    this.request = get(url, { headers, agent: false }, (response) => this.read(response));
    this.request.on("error", () => this.fail());
  }

  close(): void {
    this.readyState = this.CLOSED;
    this.request.destroy();
  }

  private read(response: IncomingMessage): void {
    if (response.statusCode !== 200) return this.fail();
    this.readyState = this.OPEN;
    let unfinished = "";
    // A task later, as in a browser. Otherwise tRPC drops the events that came just before the end.
    response.on("close", () => setImmediate(() => this.fail()));
    response.setEncoding("utf8").on("data", (text: string) => {
      const events = (unfinished + text).split("\n\n");
      unfinished = events.pop()!;
      for (const event of events) this.deliver(event);
    });
  }

  private deliver(event: string): void {
    const data = /^data: ?(.*)$/m.exec(event)?.[1];
    if (data === undefined || this.readyState === this.CLOSED) return;
    this.dispatchEvent(new MessageEvent(/^event: (.*)$/m.exec(event)?.[1] ?? "message", { data }));
  }

  private fail(): void {
    if (this.readyState === this.CLOSED) return;
    this.close();
    this.dispatchEvent(new Event("error"));
  }
}
