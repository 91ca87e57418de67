"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { signInWithTicket, loadFreshPage } from "./session";
import { SwitchPerson } from "./sign-out-button";

type Invitation = { code: string; className: string };

/** `signedInAs` is the name on the account that is open in this browser, if any. */
export function CodeEntry({ signedInAs }: { signedInAs: string | null }): ReactNode {
  const api = useTRPCClient();
  const input = useRef<HTMLInputElement>(null);
  const [invitation, setInvitation] = useState<Invitation>();
  const submit = useFormAction(async (field) => {
    const code = field("code");
    const answer = await api.classes.enterCode.mutate({ code });
    if ("ticket" in answer) await signInWithTicket(answer, "/home");
    else if ("licensePage" in answer) await loadFreshPage(answer.licensePage);
    else setInvitation({ code, className: answer.className });
  });

  useEffect(() => {
    // A sign-in card's QR picture carries the code after the #. It must not stay in the history.
    function takeCodeFromAddress(): void {
      if (!input.current || !location.hash) return;
      input.current.value = location.hash.slice(1);
      history.replaceState(null, "", location.pathname);
    }
    takeCodeFromAddress();
    addEventListener("hashchange", takeCodeFromAddress);
    return () => removeEventListener("hashchange", takeCodeFromAddress);
  }, []);

  if (invitation) return <AskToJoin {...invitation} signedInAs={signedInAs} />;
  return (
    <Form submitLabel="Continue" {...submit}>
      <TextField
        ref={input}
        label="Your code"
        hint="It is on the card from your teacher. Capitals and the dash don't matter."
        name="code"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        className="py-3 text-center text-3xl font-bold tracking-widest uppercase"
      />
    </Form>
  );
}

function AskToJoin({
  code,
  className,
  signedInAs,
}: Invitation & { signedInAs: string | null }): ReactNode {
  const api = useTRPCClient();
  const join = useFormAction(async (field) => {
    const name = signedInAs ? undefined : field("name");
    await signInWithTicket(await api.classes.join.mutate({ code, name }), "/home");
  });
  return (
    <>
      <div className="grid gap-2">
        <h2 className="text-2xl">Join {className}</h2>
        <p className="text-ink-soft">
          That was the code for the whole class. If your teacher has given you a code of your own,{" "}
          <a href="" className="text-link">
            type that instead
          </a>
          .
        </p>
      </div>
      <Form submitLabel={signedInAs ? `Ask to join as ${signedInAs}` : "Ask to join"} {...join}>
        {!signedInAs && <TextField label="Your name" name="name" autoComplete="name" />}
        {signedInAs && (
          <p>The teacher will see your name, your contact details and your progress.</p>
        )}
      </Form>
      {signedInAs && <SwitchPerson />}
    </>
  );
}
