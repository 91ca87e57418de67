"use client";

import { Shapes } from "lucide-react";
import type { ReactNode } from "react";
import type { Inputs } from "@/server/api/root";
import { Button } from "@/ui/kit/button";
import { ProblemNotice } from "@/ui/kit/notice";
import { useTRPCClient } from "@/ui/platform/api";
import { useMakeHand } from "./use-make-hand";

export function KeepAsSetHand(point: Inputs["setHands"]["fromReplay"]): ReactNode {
  const api = useTRPCClient();
  const { run, busy, problem } = useMakeHand(() => api.setHands.fromReplay.mutate(point));
  return (
    <>
      <Button variant="secondary" busy={busy} onClick={() => run()}>
        <Shapes /> Keep as a set hand
      </Button>
      <ProblemNotice problem={problem} />
    </>
  );
}
