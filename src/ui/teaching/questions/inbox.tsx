"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { replyInput } from "@/server/teaching/questions/inputs";
import { Disclosure } from "@/ui/kit/disclosure";
import { TextField } from "@/ui/kit/forms/field";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Empty } from "@/ui/kit/states";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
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

const replyForm = replyInput.pick({ reply: true });

function ReplyForm({ questionId }: { questionId: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <Form
      submitLabel="Send reply"
      schema={replyForm}
      perform={(values) => api.questions.reply.mutate({ questionId, ...values })}
    >
      {(fields) => <TextField label="Your reply" field={fields.reply} autoComplete="off" />}
    </Form>
  );
}
