import { TRPCClientError } from "@trpc/client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepStream } from "./keep-stream";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function follow() {
  const connections = [];
  const listener = { onView: vi.fn(), onLost: vi.fn(), onRefused: vi.fn() };
  const stop = keepStream((observer) => {
    const connection = { ...observer, isOpen: true };
    connections.push(connection);
    return {
      unsubscribe() {
        connection.isOpen = false;
        // As tRPC's link does.
        observer.onComplete();
      },
    };
  }, listener);
  return { connections, listener, stop, open: () => connections.map(({ isOpen }) => isOpen) };
}

test.each([
  ["breaks", (connection) => connection.onConnectionStateChange({ error: new Error("Cut") })],
  ["fails", (connection) => connection.onError(new Error("Bad gateway"))],
  ["ends", (connection) => connection.onComplete()],
])("a stream that %s is replaced by one other in a quarter of a second", (_, harm) => {
  const { connections, listener, open } = follow();
  harm(connections[0]);
  expect(listener.onLost).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(250);
  expect(open()).toEqual([false, true]);
  connections[1].onData("a view");
  vi.runAllTimers();
  expect(open()).toEqual([false, true]);
});

test("a connection that hangs before its first view is replaced, as often as it takes", () => {
  const { connections, listener, open } = follow();
  vi.advanceTimersByTime(20_000);
  expect(open()).toEqual([false, false, true]);
  expect(listener.onLost).toHaveBeenCalledTimes(2);
  connections[2].onData("a view");
  vi.runAllTimers();
  expect(open()).toEqual([false, false, true]);
});

test("a refusal is final, and so is leaving", () => {
  const refused = follow();
  const error = { code: -32001, message: "Signed out", data: { httpStatus: 401 } };
  refused.connections[0].onError(TRPCClientError.from({ error }));
  const left = follow();
  left.stop();
  vi.runAllTimers();

  expect(refused.listener.onRefused).toHaveBeenCalledOnce();
  expect(refused.connections).toHaveLength(1);
  expect(left.open()).toEqual([false]);
});
