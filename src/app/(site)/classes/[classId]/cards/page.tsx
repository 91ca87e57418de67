import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { SignInCards } from "@/components/classes/sign-in-cards";
import { Page } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Empty } from "@/components/ui/states";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Sign-in cards" };

export default async function SignInCardsPage({
  params,
}: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  const { className, joinAddress, cards } = await orRefusalPage(
    api.classes.signInCards({ classId }),
  );
  return (
    <Page
      title="Sign-in cards"
      lead="Cut them out and give each student her own. A card opens her account, so it is hers to keep."
      actions={<PrintButton />}
    >
      {cards.length === 0 && (
        <Empty title="No cards yet">
          Each student that a teacher adds gets one. Helpers can’t see them.
        </Empty>
      )}
      <SignInCards cards={cards} classTitle={className} joinAddress={joinAddress} />
    </Page>
  );
}
