"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

export function JoinCode({
  organizationId,
  code,
}: {
  organizationId: string;
  code: string;
}): ReactNode {
  const api = useTRPCClient();
  return (
    <section aria-label="Join code" className="grid content-between gap-3 paper-card p-5">
      <div>
        <p className="text-ink-soft">Anyone who types this code takes a free seat.</p>
        <p className="text-2xl font-bold tracking-widest">{code}</p>
      </div>
      <div className="flex flex-wrap gap-3">
        <ButtonLink href={`/organizations/leaflet?for=${organizationId}`} variant="secondary">
          Print a leaflet
        </ButtonLink>
        <ConfirmedActionButton
          variant="quiet"
          size="compact"
          question="Replace the join code?"
          consequence="Leaflets that carry the old code stop working. Everyone who has a seat keeps it."
          confirmLabel="Replace it"
          perform={() => api.organizations.replaceJoinCode.mutate({ organizationId })}
        >
          Replace the code
        </ConfirmedActionButton>
      </div>
    </section>
  );
}
