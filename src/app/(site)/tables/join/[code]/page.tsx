import { TRPCError } from "@trpc/server";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { signedInName } from "@/app/visitor";
import { api } from "@/server/api/pages";
import { NarrowPage } from "@/ui/kit/page";
import { JoinTable, TableCodeForm } from "@/ui/play/tables/hosting/join-table";

export const metadata: Metadata = { title: "You’re invited to play", robots: { index: false } };

export default async function InvitationPage({ params }: RouteProps<"code">): Promise<ReactNode> {
  const invitation = await api.hosting.invitation(await params).catch(reasonFor);
  if (typeof invitation === "string") {
    return (
      <NarrowPage title="That invitation doesn’t work" lead={invitation}>
        <TableCodeForm />
      </NarrowPage>
    );
  }
  if (invitation.isMember) redirect(`/tables/${invitation.tableId}`);

  return (
    <NarrowPage
      title={`Join ${invitation.tableName}`}
      lead="You’re invited to play American Mah Jongg, or just to watch."
    >
      <JoinTable code={invitation.code} signedInAs={await signedInName()} />
    </NarrowPage>
  );
}

function reasonFor(error: unknown): string {
  if (!(error instanceof TRPCError) || error.code === "INTERNAL_SERVER_ERROR") throw error;
  return error.cause ? "That isn’t one of our table codes." : error.message;
}
