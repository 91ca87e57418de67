"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { ProblemNotice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useTRPCClient } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";

const EVERY_MS = 2000;

/** Asks for a month's card, and shows it when it has been made. */
export function PendingMonthlyCard({ month }: { month: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const { data, error } = useQuery({
    queryKey: ["monthly-card", month],
    queryFn: () => api.cards.askForMonth.mutate({ month }),
    refetchInterval: EVERY_MS,
  });
  useEffect(() => {
    if (data?.isReady) router.refresh();
  }, [data?.isReady, router]);

  if (error) return <ProblemNotice problem={problemOf(error)} />;
  return (
    <Loading>
      You’re the first to ask for it, so the bots are trying out its hands. It should take under a
      minute.
    </Loading>
  );
}
