import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Page, Section } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { ClassCard, Confirmed } from "./class-card";
import { AskForPlace, WriteMessage } from "./inquiry";
import { describeListing } from "./listing";
import { TakeDownListing } from "./take-down";

type ProfileScreenProps = { listing: Outputs["directory"]["profile"]; sendsMail: boolean };

export function ProfileScreen({ listing, sendsMail }: ProfileScreenProps): ReactNode {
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
      {!sendsMail && classes.length > 0 && (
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
