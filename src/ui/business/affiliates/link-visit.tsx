"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";

/** Noted from the browser, so that a mail scanner or a search engine is not a visit. */
export function LinkVisit({ code, days }: { code: string; days: number }): ReactNode {
  const { affiliates } = useTRPCClient();
  const ensurePerson = useEnsurePerson();
  const { isPending, isError } = useQuery({
    queryKey: ["link-visit", code],
    staleTime: Infinity,
    async queryFn() {
      await ensurePerson();
      await affiliates.visit.mutate({ code });
      return code;
    },
  });
  if (isPending) return <Loading />;
  return (
    <>
      <Notice tone={isError ? "info" : "success"}>
        {isError
          ? "We couldn’t save your discount."
          : `We will remember your discount for ${days} days.`}{" "}
        You can always type the code <strong>{code}</strong> when you choose a plan.
      </Notice>
      <ButtonLink href="/lessons" size="large">
        Start learning, free
      </ButtonLink>
      <ButtonLink href="/pricing" variant="secondary">
        See the plans
      </ButtonLink>
    </>
  );
}
