"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, ListPlus, MessageCircleQuestion } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Seat } from "@/engine/game/rules";
import type { Inputs } from "@/server/api/root";
import { Button, ButtonLink } from "@/ui/kit/button";
import { ProblemNotice } from "@/ui/kit/notice";
import { useTRPC } from "@/ui/platform/api";
import { LazyDialogButton } from "@/ui/platform/lazy-dialog-button";
import { problemOf } from "@/ui/platform/problems";
import { ShareMoment } from "@/ui/play/moments/share-moment";
import type { Replay } from "../replay";

type DecisionRef = Pick<Inputs["moments"]["share"], "replayId" | "moveIndex">;
type DecisionActionsProps = { replay: Replay; seat: Seat; moveIndex: number };

export function DecisionActions({ replay, seat, moveIndex }: DecisionActionsProps): ReactNode {
  const decision = { replayId: replay.id, moveIndex };
  return (
    <>
      <QueueDecision {...decision} />
      {replay.classes.length > 0 && <AskTeacher decision={decision} classes={replay.classes} />}
      <ButtonLink variant="secondary" href={`/replays/${replay.id}?seat=${seat}&move=${moveIndex}`}>
        See it on the table
      </ButtonLink>
      {!replay.whyNotShared && <ShareMoment {...decision} />}
    </>
  );
}

function QueueDecision(decision: DecisionRef): ReactNode {
  const queue = useMutation(useTRPC().replays.queue.mutationOptions());
  if (queue.isSuccess) return <Done>In your review queue</Done>;
  return (
    <>
      <Button variant="secondary" busy={queue.isPending} onClick={() => queue.mutate(decision)}>
        <ListPlus /> Add to my review queue
      </Button>
      <ProblemNotice problem={problemOf(queue.error)} />
    </>
  );
}

type AskTeacherProps = { decision: DecisionRef; classes: Replay["classes"] };

function AskTeacher({ decision, classes }: AskTeacherProps): ReactNode {
  const [isSent, setSent] = useState(false);
  if (isSent) return <Done>Sent to your teacher</Done>;
  return (
    <LazyDialogButton
      load={() => import("./question-dialog")}
      dialog={({ QuestionDialog }, close) => (
        <QuestionDialog
          decision={decision}
          classes={classes}
          onSent={() => setSent(true)}
          onClose={close}
        />
      )}
    >
      <MessageCircleQuestion /> Ask my teacher
    </LazyDialogButton>
  );
}

function Done({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex min-h-target items-center gap-2 px-2 font-bold text-felt">
      <Check /> {children}
    </p>
  );
}
