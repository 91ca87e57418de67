"use client";

import { useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { codeInput } from "@/server/people/accounts/inputs";
import { Button, ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { PrintButton } from "@/ui/kit/print-button";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { AppCodeField } from "./account-fields";
import { AuthenticatorSetup } from "./authenticator-setup";
import { loadFreshPage } from "./session";

type SettingsProps = { status: Outputs["authenticator"]["status"]; isOperator: boolean };

export function AuthenticatorSettings({ status, isOperator }: SettingsProps): ReactNode {
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  if (recoveryCodes) {
    return <RecoveryCodes codes={recoveryCodes} onKept={() => setRecoveryCodes(undefined)} />;
  }

  switch (status.state) {
    case "unavailable":
      return <p>This is for accounts that sign in with an e-mail address of their own.</p>;
    case "unconfirmed":
      return (
        <>
          <p>Before you add a second lock, we need to know that your e-mail address is yours.</p>
          <ButtonLink href="/confirm-email">Confirm my address</ButtonLink>
        </>
      );
    case "off":
      return (
        <>
          {isOperator && <Notice>The operator’s console opens once this is set up.</Notice>}
          <AuthenticatorSetup hasPassword={status.hasPassword} onTurnedOn={setRecoveryCodes} />
        </>
      );
    case "on":
      return (
        <>
          {status.consoleIsLocked ? <UnlockConsole /> : <TurnedOn isOperator={isOperator} />}
          <Changes codesLeft={status.recoveryCodesLeft} onRenewed={setRecoveryCodes} />
        </>
      );
  }
}

function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }): ReactNode {
  return (
    <>
      <h2 className="text-xl">Keep these recovery codes</h2>
      <p>
        If you lose your phone, each of these signs you in to Fourteen once. Print them or write
        them down, and put them somewhere safe. We can’t show them again.
      </p>
      <ul
        aria-label="Recovery codes"
        className="flex flex-wrap justify-around gap-x-6 gap-y-2 rounded-xl bg-brass-wash p-4 font-mono text-xl font-bold"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid gap-3 print:hidden">
        <PrintButton variant="secondary" />
        <Button size="large" onClick={onKept}>
          I have kept them
        </Button>
      </div>
    </>
  );
}

function TurnedOn({ isOperator }: { isOperator: boolean }): ReactNode {
  return (
    <>
      <Notice tone="success">It is on. We ask for its code each time you sign in.</Notice>
      {isOperator && <ButtonLink href="/operator">Open the console</ButtonLink>}
    </>
  );
}

function UnlockConsole(): ReactNode {
  const api = useTRPCClient();

  async function unlock(typed: { code: string }): Promise<void> {
    await api.authenticator.unlockConsole.mutate(typed);
    await loadFreshPage("/operator");
  }

  return (
    <Form submitLabel="Open the console" schema={codeInput} perform={unlock}>
      {(fields) => (
        <>
          <p>The operator’s console asks for a fresh code every 12 hours.</p>
          <AppCodeField field={fields.code} />
        </>
      )}
    </Form>
  );
}

type ChangesProps = { codesLeft: number; onRenewed: (codes: string[]) => void };

function Changes({ codesLeft, onRenewed }: ChangesProps): ReactNode {
  const api = useTRPCClient();
  return (
    <div className="grid gap-3 border-t border-rule pt-5">
      <p>Recovery codes left: {codesLeft}</p>
      <FormButton
        opener="Get new recovery codes"
        title="Get new recovery codes?"
        submitLabel="Show my new codes"
        schema={codeInput}
        perform={(typed) => api.authenticator.renewRecoveryCodes.mutate(typed)}
        onDone={({ recoveryCodes }) => onRenewed(recoveryCodes)}
      >
        {(fields) => (
          <>
            <p>Your old ones will stop working.</p>
            <AppCodeField field={fields.code} />
          </>
        )}
      </FormButton>
      <FormButton
        opener="Turn it off, or change phones"
        title="Turn off your authenticator app?"
        submitLabel="Turn it off"
        schema={codeInput}
        perform={(typed) => api.authenticator.turnOff.mutate(typed)}
      >
        {(fields) => (
          <>
            <p>
              We will stop asking for its code. If you have a new phone, set it up again afterward.
            </p>
            <AppCodeField field={fields.code} />
          </>
        )}
      </FormButton>
    </div>
  );
}
