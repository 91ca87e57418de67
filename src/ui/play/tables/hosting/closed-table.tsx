import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { NarrowPage } from "@/ui/kit/page";

export function ClosedTable({ reason }: { reason: string }): ReactNode {
  return (
    <NarrowPage title="This table is closed to you" lead={reason}>
      <ButtonLink href="/">Go home</ButtonLink>
    </NarrowPage>
  );
}
