import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { LinkToCopy } from "@/ui/kit/copy-button";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { JoinPoster } from "@/ui/teaching/classes/join-poster";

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
