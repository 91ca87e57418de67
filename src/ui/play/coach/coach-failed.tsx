import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";

type CoachFailedProps = { onRetry: () => unknown; children: ReactNode };

export function CoachFailed({ onRetry, children }: CoachFailedProps): ReactNode {
  return (
    <Notice tone="problem">
      <p className="mb-2">{children}</p>
      <Button variant="secondary" onClick={() => onRetry()}>
        Ask again
      </Button>
    </Notice>
  );
}
