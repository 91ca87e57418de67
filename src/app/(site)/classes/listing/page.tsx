import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { ProfileForm } from "@/ui/teaching/directory/profile-form";

export const metadata: Metadata = { title: "Your directory listing" };

export default async function OwnListingPage(): Promise<ReactNode> {
  const profiles = await orRefusalPage(api.directory.mine());
  const requests = siteSettings().sendsMail
    ? "Their requests arrive on your roster, and by e-mail once your address is confirmed."
    : "This school sends no e-mail, so look for their requests on your roster.";
  return (
    <Page
      title="Your directory listing"
      lead={`Let new students find you. ${requests} Confirm your listing every six months to keep it shown.`}
      back={{ href: "/classes", label: "Your classes" }}
    >
      {profiles.map((profile) => (
        <ProfileForm key={profile.organizationId ?? "own"} {...profile} />
      ))}
    </Page>
  );
}
