"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { guestNameInput, tableCodeInput } from "@/server/play/tables/hosting/inputs";
import { BareForm } from "@/ui/kit/forms/bare-form";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { useGoToTable } from "../use-go-to-table";

export function TableCodeForm(): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  return (
    <Form
      submitLabel="Find the table"
      schema={tableCodeInput}
      perform={(typed) => api.hosting.invitation.query(typed)}
      onDone={({ code }) => router.push(`/tables/join/${code}`)}
    >
      {(fields) => (
        <TextField
          label="Table code"
          hint="Six letters and numbers, from your host."
          field={fields.code}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          className="text-center text-2xl font-bold tracking-widest uppercase"
        />
      )}
    </Form>
  );
}

/** `signedInAs` is the name on the viewer's account, if there is one. */
export function JoinTable({
  code,
  signedInAs,
}: {
  code: string;
  signedInAs: string | null;
}): ReactNode {
  const api = useTRPCClient();
  const { run, busy } = useGoToTable((typed: { yourName?: string }) =>
    api.hosting.join.mutate({ code, ...typed }),
  );
  return (
    <BareForm
      submitLabel={signedInAs ? `Join as ${signedInAs}` : "Join the table"}
      schema={signedInAs ? guestNameInput : guestNameInput.required()}
      onSubmit={run}
      busy={busy}
    >
      {(fields) =>
        !signedInAs && (
          <TextField
            label="Your name"
            hint="So the others know who you are. You need no account."
            field={fields.yourName}
            autoComplete="name"
          />
        )
      }
    </BareForm>
  );
}
