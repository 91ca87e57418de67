import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { ClassListingForm } from "@/ui/teaching/directory/class-listing-form";

export const metadata: Metadata = { title: "In the directory" };

export default async function ClassListingPage({
  params,
}: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  const listing = await orRefusalPage(api.directory.classListing({ classId }));
  return (
    <Page
      title="In the directory"
      lead="People who ask for a place appear on your roster, under Asking to join."
      back={{ href: "/classes/listing", label: "Your directory listing" }}
    >
      <ClassListingForm classId={classId} {...listing} />
    </Page>
  );
}
