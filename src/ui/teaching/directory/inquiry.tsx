"use client";

import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import type { Inputs, Outputs } from "@/server/api/root";
import { Button, ButtonLink } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { Notice } from "@/ui/kit/notice";
import { redeem } from "@/ui/people/accounts/session";
import { useTRPC, useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { askLabel, type ListedClass } from "./listing";

type Inquiry = Pick<Required<Inputs["directory"]["ask"]>, "name" | "email" | "phone" | "note">;
type Answer = Outputs["directory"]["ask"];

function inquiryOf(field: FieldReader): Inquiry {
  return { name: field("name"), email: field("email"), phone: field("phone"), note: field("note") };
}

export function AskForPlace({ listed }: { listed: ListedClass }): ReactNode {
  const { directory } = useTRPCClient();
  const [isAsking, setAsking] = useState(false);
  const [answers, setAnswers] = useState<Answer[]>([]);
  const form = useFormAction(
    async (field) => {
      const answer = await directory.ask.mutate({ classId: listed.id, ...inquiryOf(field) });
      await redeem(answer);
      return answer;
    },
    (answer) => {
      setAnswers((earlier) => [...earlier, answer]);
      setAsking(false);
    },
  );

  const hasAsked = answers.length > 0;
  return (
    <>
      {answers.map((answer, index) => (
        <Asked key={index} {...answer} />
      ))}
      <Button variant={hasAsked ? "quiet" : "primary"} onClick={() => setAsking(true)}>
        {hasAsked ? "Ask for someone else" : askLabel(listed)}
      </Button>
      {isAsking && (
        <Dialog title={listed.name} onClose={() => setAsking(false)}>
          <Form submitLabel={askLabel(listed)} {...form}>
            <ContactFields forSomeoneElse={hasAsked} />
            <TextArea
              label="A note, if you like"
              name="note"
              required={false}
              maxLength={600}
              rows={2}
            />
            <p className="text-ink-soft">
              Only the class’s staff see this. You pay nothing here, and get a free account if you
              have none.
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Asked({ isFull, someoneElse }: Answer): ReactNode {
  if (someoneElse) {
    const { name, code } = someoneElse;
    return (
      <Notice tone="success">
        {isFull
          ? `${name} is on the waiting list.`
          : `The request for ${name} is with the teacher.`}{" "}
        {code ? (
          <>
            Please write down this code, which signs {name} in on any device:{" "}
            <strong className="text-xl tracking-wider whitespace-nowrap">{code}</strong>
          </>
        ) : (
          `You have asked for ${name} before, so there is no new code.`
        )}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="success">
        {isFull ? "You are on the waiting list." : "Your request is with the teacher."} Your home
        page will show when you have a place, and how to sign in again.
      </Notice>
      <ButtonLink href="/home" variant="secondary">
        Go to my home page
      </ButtonLink>
    </>
  );
}

export function WriteMessage({ profileId }: { profileId: string }): ReactNode {
  const { directory } = useTRPCClient();
  const [isSent, setSent] = useState(false);
  const form = useFormAction(
    (field) => directory.write.mutate({ profileId, ...inquiryOf(field) }),
    () => setSent(true),
  );
  if (isSent) return <Notice tone="success">Your message is on its way.</Notice>;
  return (
    <div className="max-w-xl">
      <Form submitLabel="Send the message" {...form}>
        <ContactFields />
        <TextArea label="Your message" name="note" maxLength={600} rows={4} />
      </Form>
    </div>
  );
}

function ContactFields({ forSomeoneElse = false }: { forSomeoneElse?: boolean }): ReactNode {
  const { data: me } = useQuery(useTRPC().accounts.me.queryOptions());
  const name = me?.isGuest === false && !forSomeoneElse ? me.name : undefined;
  return (
    <>
      <TextField
        label={forSomeoneElse ? "That person’s name" : "Your name"}
        name="name"
        autoComplete="name"
        maxLength={80}
        defaultValue={name}
      />
      <TextField
        label="E-mail address"
        hint="This or a phone number, so that you can get an answer."
        name="email"
        type="email"
        autoComplete="email"
        required={false}
      />
      <TextField label="Phone number" name="phone" type="tel" autoComplete="tel" required={false} />
    </>
  );
}
