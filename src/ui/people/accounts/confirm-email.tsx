"use client";

import { useState, type ReactNode } from "react";
import { codeInput } from "@/server/people/accounts/inputs";
import { Button, ButtonLink } from "@/ui/kit/button";
import { Notice, ProblemNotice } from "@/ui/kit/notice";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { AskForLink, useSendsMail } from "@/ui/platform/school-mail";
import { useAction } from "@/ui/platform/use-action";
import { MailedCodeField } from "./account-fields";
import { proofOf } from "./mailed-proof";

type ConfirmEmailProps = { token: string | undefined; email: string | undefined };

export function ConfirmEmail({ token, email = "" }: ConfirmEmailProps): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  const [confirmed, setConfirmed] = useState(false);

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
      <Form
        submitLabel="Confirm my address"
        schema={token ? codeInput.partial() : codeInput}
        perform={({ code }) =>
          api.accounts.confirmEmail.mutate({ proof: proofOf(token, email, code) })
        }
        onDone={() => setConfirmed(true)}
      >
        {(fields) => !token && <MailedCodeField field={fields.code} email={email} />}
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
