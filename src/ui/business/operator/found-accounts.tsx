"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { counted } from "@/ui/kit/text/wording";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

type AccountSearch = Outputs["operator"]["findAccounts"];

export function FoundAccounts({ accounts, total }: AccountSearch): ReactNode {
  const api = useTRPCClient();
  if (total === 0) return <Empty title="No account matches">Try fewer words.</Empty>;
  return (
    <>
      <p role="status">
        {counted(total, "account")}
        {total > accounts.length && ", the newest first"}.
      </p>
      <Rows>
        {accounts.map((account) => (
          <Row key={account.id} title={account.name} detail={<AccountFacts {...account} />}>
            {account.devices > 0 && (
              <ConfirmedActionButton
                question={`Sign ${account.name} out everywhere?`}
                consequence="The password or code still works, and no work is lost."
                confirmLabel="Sign out everywhere"
                perform={() => api.operator.signOutEverywhere.mutate({ personId: account.id })}
              >
                Sign out of {counted(account.devices, "device")}
              </ConfirmedActionButton>
            )}
          </Row>
        ))}
      </Rows>
    </>
  );
}

function AccountFacts({
  email,
  facts,
  since,
  lastSignInAt,
}: AccountSearch["accounts"][number]): ReactNode {
  return (
    <>
      {email && (
        <p>
          {email.address} {!email.confirmed && "(not confirmed)"}
        </p>
      )}
      <p>{facts.join(" · ")}</p>
      <p>
        Joined <LocalDate iso={since} /> ·{" "}
        {lastSignInAt ? (
          <>
            Last signed in <LocalDate iso={lastSignInAt} />
          </>
        ) : (
          "Has never signed in"
        )}
      </p>
    </>
  );
}
