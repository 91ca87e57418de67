"use client";

import { useMutation } from "@tanstack/react-query";
import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { LinkToCopy } from "@/ui/kit/copy-button";
import { ProblemNotice } from "@/ui/kit/notice";
import { useTRPC } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";

export function ShareMoment(decision: { replayId: string; moveIndex: number }): ReactNode {
  const { mutate, data, isPending, error } = useMutation(useTRPC().moments.share.mutationOptions());

  if (data) {
    return (
      <div className="grid w-full grid-cols-1 gap-2 rounded-xl bg-felt-wash p-3">
        <p role="status">Anyone with this link can see this one rack, and choose a move.</p>
        <LinkToCopy link={data.link} />
      </div>
    );
  }
  return (
    <>
      <Button variant="secondary" busy={isPending} onClick={() => mutate(decision)}>
        <Share2 /> Share this moment
      </Button>
      <ProblemNotice problem={problemOf(error)} />
    </>
  );
}
