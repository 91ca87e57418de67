"use client";

import Image from "next/image";
import { useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { signInInput, codeInput } from "@/server/people/accounts/inputs";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { AppCodeField, PasswordField } from "./account-fields";

type Setup = Outputs["authenticator"]["begin"];

type SetupProps = { hasPassword: boolean; onTurnedOn: (recoveryCodes: string[]) => void };

const PASSWORD = signInInput.pick({ password: true });

export function AuthenticatorSetup({ hasPassword, onTurnedOn }: SetupProps): ReactNode {
  const api = useTRPCClient();
  const [setup, setSetup] = useState<Setup>();

  if (setup) {
    return (
      <>
        <AddToApp setup={setup} />
        <Form
          submitLabel="Turn it on"
          schema={codeInput}
          perform={(typed) => api.authenticator.turnOn.mutate(typed)}
          onDone={({ recoveryCodes }) => onTurnedOn(recoveryCodes)}
        >
          {(fields) => (
            <>
              <h2 className="text-xl">2. Type the code that it shows</h2>
              <AppCodeField field={fields.code} orRecovery={false} />
              <p className="text-ink-soft">This signs you out on your other devices.</p>
            </>
          )}
        </Form>
      </>
    );
  }
  return (
    <Form
      submitLabel="Set it up"
      schema={hasPassword ? PASSWORD : PASSWORD.partial()}
      perform={({ password = "" }) => api.authenticator.begin.mutate({ password })}
      onDone={setSetup}
    >
      {(fields) => (
        <>
          <p>
            This is a second lock on your account. An app on your phone shows a six-digit code, and
            we ask for it when you sign in. Someone who learns your password still can’t get in.
          </p>
          <p>
            Have your phone ready, with a free app such as Google Authenticator or Microsoft
            Authenticator.
          </p>
          {hasPassword && <PasswordField field={fields.password} />}
        </>
      )}
    </Form>
  );
}

function AddToApp({ setup: { qrCode, link, key } }: { setup: Setup }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 className="text-xl">1. Add Fourteen to your app</h2>
      <p>In the app, choose to add an account. Then point your phone’s camera at this square.</p>
      <Image
        src={qrCode}
        alt="The QR code for your authenticator app"
        width={240}
        height={240}
        unoptimized
        className="justify-self-center"
      />
      <p>
        Is the app on this device?{" "}
        <a href={link} className="text-link">
          Open it from here
        </a>
        , or type this key into it:
      </p>
      <code className="rounded-xl bg-brass-wash p-3 text-center text-xl font-bold select-all">
        {key.match(/.{4}/g)?.join(" ")}
      </code>
    </div>
  );
}
