import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { Empty } from "@/ui/kit/states";
import { SignInCards } from "@/ui/teaching/classes/sign-in-cards";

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
