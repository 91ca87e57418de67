"use client";

import type { ReactNode } from "react";
import { LocalDate } from "@/components/ui/local-date";
import { Row, Rows } from "@/components/ui/rows";
import type { Outputs } from "@/server/api/root";
import { ActionButton } from "../action-button";
import { useTRPCClient } from "../api";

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
