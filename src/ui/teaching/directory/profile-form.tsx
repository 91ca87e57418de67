"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { saveProfileInput } from "@/server/teaching/directory/inputs";
import { Switch } from "@/ui/kit/forms/choices";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { Notice } from "@/ui/kit/notice";
import { Section, SecondaryLink } from "@/ui/kit/page";
import { LocalDate } from "@/ui/kit/text/local-date";
import { useTRPCClient } from "@/ui/platform/api";
import { SavingForm } from "@/ui/platform/forms/saving-form";

type OwnProfile = Outputs["directory"]["mine"][number];

/** A listing is shown when it is first made, so only a saved one has that switch. */
const profileForm = saveProfileInput
  .omit({ organizationId: true })
  .extend({ isListed: saveProfileInput.shape.isListed.default(true) });

export function ProfileForm({ organizationId, ownerName, saved, classes }: OwnProfile): ReactNode {
  const { directory } = useTRPCClient();
  return (
    <Section title={ownerName}>
      <div className="grid grid-cols-1 items-start gap-6 paper-card p-5 md:grid-cols-[3fr_2fr]">
        <SavingForm
          submitLabel={saved ? "Save and confirm" : "Join the directory"}
          schema={profileForm}
          perform={(values) => directory.saveProfile.mutate({ organizationId, ...values })}
        >
          {(fields) => (
            <>
              <TextField
                label="Name to show"
                field={fields.name}
                defaultValue={saved?.name ?? ownerName}
              />
              <TextArea
                label="A few words of welcome"
                hint="Everyone can read this, so leave out street and e-mail addresses."
                field={fields.about}
                rows={4}
                defaultValue={saved?.about}
              />
              <TextField
                label="ZIP code"
                hint="Only the town and a rough distance are shown."
                field={fields.zip}
                inputMode="numeric"
                defaultValue={saved?.zip}
                className="max-w-40"
              />
              <Switch
                label="Teaches online"
                detail="People anywhere can find this listing."
                field={fields.teachesOnline}
                defaultChecked={saved?.teachesOnline}
              />
              {saved && (
                <Switch
                  label="Shown in the directory"
                  detail="Turn this off to hide the listing and all of its classes."
                  field={fields.isListed}
                  defaultChecked={saved.isListed}
                />
              )}
            </>
          )}
        </SavingForm>
        <div className="grid grid-cols-1 gap-2">
          <Status saved={saved} />
          {saved &&
            classes.map(({ id, name, isListed: isOpen }) => (
              <SecondaryLink key={id} href={`/classes/${id}/listing`}>
                {isOpen ? `Confirm or change ${name}` : `List ${name}`}
              </SecondaryLink>
            ))}
        </div>
      </div>
    </Section>
  );
}

function Status({ saved }: Pick<OwnProfile, "saved">): ReactNode {
  if (!saved) return <Notice>Not in the directory. Nothing is shown until you join.</Notice>;
  if (!saved.isListed) return <Notice>Hidden. Nobody can find this listing or its classes.</Notice>;
  const confirmed = (
    <>
      Last confirmed <LocalDate iso={saved.confirmedAt} />.
    </>
  );
  if (saved.isStale) return <Notice>{confirmed} It is hidden until you confirm it again.</Notice>;
  return (
    <>
      <Notice tone="success">Listed. {confirmed}</Notice>
      <SecondaryLink href={`/directory/${saved.id}`}>See it as visitors do</SecondaryLink>
    </>
  );
}
