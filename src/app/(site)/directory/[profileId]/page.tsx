import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { Page, Section } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { ClassCard, Confirmed } from "@/ui/teaching/directory/class-card";
import { AskForPlace, WriteMessage } from "@/ui/teaching/directory/inquiry";
import { describeListing } from "@/ui/teaching/directory/listing";
import { TakeDownListing } from "@/ui/teaching/directory/take-down";

type ListingPageProps = RouteProps<"profileId">;

const listingOf = cache((profileId: string) => orRefusalPage(api.directory.profile({ profileId })));

export async function generateMetadata({ params }: ListingPageProps): Promise<Metadata> {
  return { title: (await listingOf((await params).profileId)).name };
}

export default async function ListingPage({ params }: ListingPageProps): Promise<ReactNode> {
  const listing = await listingOf((await params).profileId);
  const { id, name, about, classes, confirmedAt, takesMessages, mayTakeDown } = listing;
  return (
    <Page
      title={name}
      lead={describeListing(listing)}
      back={{ href: "/directory", label: "Find a class" }}
    >
      <div className="grid max-w-prose grid-cols-1 gap-2">
        {about && <p className="text-lg">{about}</p>}
        <Confirmed iso={confirmedAt} />
      </div>
      <Section title="Open classes">
        {classes.length === 0 && <Empty title="None just now">Please look again soon.</Empty>}
        <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
          {classes.map((listed) => (
            <ClassCard key={listed.id} listed={listed}>
              <AskForPlace listed={listed} />
            </ClassCard>
          ))}
        </div>
      </Section>
      {takesMessages && (
        <Section title="Send a message">
          <WriteMessage profileId={id} />
        </Section>
      )}
      {!siteSettings().sendsMail && classes.length > 0 && (
        <p className="text-ink-soft">
          This school sends no e-mail. To reach the teacher, ask for a place and add a note.
        </p>
      )}
      {mayTakeDown && (
        <div>
          <TakeDownListing profileId={id} />
        </div>
      )}
    </Page>
  );
}
