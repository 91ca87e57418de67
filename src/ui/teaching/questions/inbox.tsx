"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Disclosure } from "@/ui/kit/disclosure";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Empty } from "@/ui/kit/states";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { QuestionCard } from "./question-card";

type InboxProps = { questions: Outputs["questions"]["ofClass"]; canReply: boolean };

export function Inbox({ questions, canReply }: InboxProps): ReactNode {
  const waiting = questions.waiting.rows;
  const answered = questions.answered.rows;
  const isTurned = useSearchParams().has("answered");
  return (
    <Section title="Waiting for a reply">
      {waiting.length === 0 && (
        <Empty title="No questions are waiting">
          A student can press “Ask my teacher” beside any decision in the review of her game.
        </Empty>
      )}
      {waiting.map((question) => (
        <QuestionCard key={question.id} title={question.studentName} question={question}>
          {canReply && "view" in question.about && <ReplyForm questionId={question.id} />}
        </QuestionCard>
      ))}
      <Pager paging={questions.waiting.paging} order="other" noun="questions" />
      {answered.length > 0 && (
        <Disclosure title="Questions you have answered" isOpen={isTurned}>
          <div id="answered" className="grid grid-cols-1 gap-4">
            {answered.map((question) => (
              <QuestionCard key={question.id} title={question.studentName} question={question} />
            ))}
            <Pager paging={questions.answered.paging} name="answered" noun="answers" />
          </div>
        </Disclosure>
      )}
    </Section>
  );
}

function ReplyForm({ questionId }: { questionId: string }): ReactNode {
  const api = useTRPCClient();
  const reply = useFormAction((field) =>
    api.questions.reply.mutate({ questionId, reply: field("reply") }),
  );
  return (
    <Form submitLabel="Send reply" {...reply}>
      <TextField label="Your reply" name="reply" autoComplete="off" />
    </Form>
  );
}
