"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { TextField } from "@/ui/kit/forms/field";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { useGoToTable } from "../use-go-to-table";

export function TableCodeForm(): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const find = useFormAction(
    (field) => api.hosting.invitation.query({ code: field("code") }),
    ({ code }) => router.push(`/tables/join/${code}`),
  );
  return (
    <Form submitLabel="Find the table" {...find}>
      <TextField
        label="Table code"
        hint="Six letters and numbers, from your host."
        name="code"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        className="text-center text-2xl font-bold tracking-widest uppercase"
      />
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
  const { run, ...state } = useGoToTable((field: FieldReader) =>
    api.hosting.join.mutate({ code, yourName: signedInAs ? undefined : field("name") }),
  );
  return (
    <Form
      submitLabel={signedInAs ? `Join as ${signedInAs}` : "Join the table"}
      onSubmit={run}
      {...state}
    >
      {!signedInAs && (
        <TextField
          label="Your name"
          hint="So the others know who you are. You need no account."
          name="name"
          autoComplete="name"
        />
      )}
    </Form>
  );
}
