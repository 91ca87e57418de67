import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { JoinPoster } from "@/components/classes/join-poster";
import { LinkToCopy } from "@/components/ui/copying";
import { Page } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Class link" };

export default async function ClassLinkPage({ params }: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  const { link, className, ...poster } = await orRefusalPage(api.classes.link({ classId }));
  return (
    <Page
      title="Class link"
      lead="Send the link, or put the poster by the door. Nobody is in the class until a teacher lets her in."
      actions={<PrintButton />}
    >
      <div className="print:hidden">
        <LinkToCopy hint="Copy it into an e-mail or a text message." link={link} />
      </div>
      <JoinPoster classTitle={className} {...poster} />
    </Page>
  );
}
