"use client";

import { isServer, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import {
  createTRPCClient,
  httpLink,
  httpSubscriptionLink,
  splitLink,
  type TRPCClient,
} from "@trpc/client";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import { useState, type ReactNode } from "react";
import type { AppRouter } from "@/server/api/root";
import { retryUpTo, wasUnanswered } from "./retries";
import { fetchCall } from "./signal/fetch-call";

const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export { useTRPC, useTRPCClient };

const url = "/api/trpc";

/** A query that has shown its failure goes on asking, so that it catches up with the signal. */
const CATCH_UP_EVERY_MS = 5000;

function createClient(): TRPCClient<AppRouter> {
  return createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: (operation) => operation.type === "subscription",
        true: httpSubscriptionLink({ url }),
        false: httpLink({ url, fetch: fetchCall }),
      }),
    ],
  });
}

function createQueryClient(): QueryClient {
  // A room's own network may have no internet, and the browser then calls itself offline.
  const networkMode = "always";
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        retry: retryUpTo(3),
        refetchInterval: ({ state }) => wasUnanswered(state.error) && CATCH_UP_EVERY_MS,
      },
      mutations: { networkMode },
    },
  });
}

let pageQueryClient: QueryClient | undefined;

/** In a browser every layout shares one, so that moving between them forgets nothing. */
function queryClientHere(): QueryClient {
  return isServer ? createQueryClient() : (pageQueryClient ??= createQueryClient());
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  const [queryClient] = useState(queryClientHere);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={client} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
