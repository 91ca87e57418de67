import type { ReactNode } from "react";
import { currentProfile } from "@/server/api/pages";
import { DisplayProvider } from "@/ui/people/accounts/display/display-provider";
import { ApiProvider } from "@/ui/platform/api";

/** A table takes the whole screen, with no header or footer. */
export default async function TableLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const profile = await currentProfile();
  return (
    <ApiProvider>
      <DisplayProvider saved={profile?.display}>
        <main>{children}</main>
      </DisplayProvider>
    </ApiProvider>
  );
}
