"use client";

import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/ui/kit/button";
import { Form } from "@/ui/kit/forms/form";
import { Notice, ProblemNotice } from "@/ui/kit/notice";
import { useTRPCClient } from "@/ui/platform/api";
import { AskForLink, useSendsMail } from "@/ui/platform/school-mail";
import { useAction, useFormAction } from "@/ui/platform/use-action";
import { MailedCodeField } from "./account-fields";

type ConfirmEmailProps = { token: string | undefined; email: string | undefined };

export function ConfirmEmail({ token, email = "" }: ConfirmEmailProps): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  const [confirmed, setConfirmed] = useState(false);
  const confirm = useFormAction(
    (field) =>
      api.accounts.confirmEmail.mutate({
        proof: token ? { token } : { email, code: field("code") },
      }),
    () => setConfirmed(true),
  );

  if (confirmed) {
    return (
      <>
        <Notice tone="success">Thank you. Your address is confirmed.</Notice>
        <ButtonLink href="/" size="large">
          Continue
        </ButtonLink>
      </>
    );
  }
  if (!token && !sendsMail) return <AskForLink to="confirm your address" />;
  return (
    <>
      <Form submitLabel="Confirm my address" {...confirm}>
        {!token && <MailedCodeField email={email} />}
      </Form>
      {email && sendsMail && <SendAgain email={email} />}
    </>
  );
}

function SendAgain({ email }: { email: string }): ReactNode {
  const api = useTRPCClient();
  const [sent, setSent] = useState(false);
  const send = useAction(
    () => api.accounts.sendMail.mutate({ purpose: "verify", email }),
    () => setSent(true),
  );
  return (
    <>
      <Button variant="quiet" busy={send.busy} onClick={() => send.run()}>
        Send it again
      </Button>
      {sent && !send.problem && <Notice tone="success">A new e-mail is on its way.</Notice>}
      <ProblemNotice problem={send.problem} />
    </>
  );
}
