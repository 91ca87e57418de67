"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/ui/platform/api";
import { useSendsMail } from "@/ui/platform/school-mail";
import { ReasonButton } from "@/ui/teaching/market/reason-button";

export function TakeDownListing({ profileId }: { profileId: string }): ReactNode {
  const api = useTRPCClient();
  const telling = useSendsMail()
    ? "Its owner is sent this."
    : "This school sends no e-mail, so please tell its owner yourself.";
  const router = useRouter();
  return (
    <div className="flex flex-wrap gap-3">
      <ReasonButton
        title="Take this listing down?"
        hint={`${telling} It goes in the audit log.`}
        submitLabel="Take it down"
        perform={(reason) => api.directory.takeDown.mutate({ profileId, reason })}
        onDone={() => router.replace("/directory")}
      >
        Take down
      </ReasonButton>
      <ReasonButton
        title="Ban this listing?"
        hint={`${telling} It can’t be shown again until you lift the ban, under Listings in the console.`}
        submitLabel="Ban it"
        perform={(reason) => api.directory.takeDown.mutate({ profileId, reason, ban: true })}
        onDone={() => router.replace("/directory")}
      >
        Ban
      </ReasonButton>
    </div>
  );
}
