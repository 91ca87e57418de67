"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Row, Rows } from "@/ui/kit/rows";
import { LocalDate } from "@/ui/kit/text/local-date";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

export function BannedListings({
  banned,
}: {
  banned: Outputs["directory"]["banned"]["rows"];
}): ReactNode {
  const api = useTRPCClient();
  return (
    <Rows>
      {banned.map(({ profileId, name, since }) => (
        <Row
          key={profileId}
          title={name}
          detail={
            <>
              Since <LocalDate iso={since} />
            </>
          }
        >
          <ActionButton
            variant="secondary"
            perform={() => api.directory.liftBan.mutate({ profileId })}
          >
            Lift the ban
          </ActionButton>
        </Row>
      ))}
    </Rows>
  );
}
