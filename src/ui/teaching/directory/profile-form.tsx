"use client";

import { useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Switch } from "@/ui/kit/forms/choices";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import type { FieldReader } from "@/ui/kit/forms/form";
import { Notice } from "@/ui/kit/notice";
import { Section, SecondaryLink } from "@/ui/kit/page";
import { LocalDate } from "@/ui/kit/text/local-date";
import { useTRPCClient } from "@/ui/platform/api";
import { SavingForm } from "@/ui/platform/saving-form";

type OwnProfile = Outputs["directory"]["mine"][number];

export function ProfileForm({ organizationId, ownerName, saved, classes }: OwnProfile): ReactNode {
  const { directory } = useTRPCClient();
  const [teachesOnline, setOnline] = useState(saved?.teachesOnline ?? false);
  const [isListed, setListed] = useState(saved?.isListed ?? true);
  const save = (field: FieldReader): Promise<unknown> =>
    directory.saveProfile.mutate({
      organizationId,
      teachesOnline,
      isListed,
      name: field("name"),
      about: field("about"),
      zip: field("zip"),
    });

  return (
    <Section title={ownerName}>
      <div className="grid grid-cols-1 items-start gap-6 paper-card p-5 md:grid-cols-[3fr_2fr]">
        <SavingForm submitLabel={saved ? "Save and confirm" : "Join the directory"} perform={save}>
          <TextField
            label="Name to show"
            name="name"
            maxLength={80}
            defaultValue={saved?.name ?? ownerName}
          />
          <TextArea
            label="A few words of welcome"
            hint="Everyone can read this, so leave out street and e-mail addresses."
            name="about"
            required={false}
            maxLength={600}
            rows={4}
            defaultValue={saved?.about}
          />
          <TextField
            label="ZIP code"
            hint="Only the town and a rough distance are shown."
            name="zip"
            required={false}
            inputMode="numeric"
            maxLength={10}
            defaultValue={saved?.zip}
            className="max-w-40"
          />
          <Switch
            label="Teaches online"
            detail="People anywhere can find this listing."
            defaultChecked={teachesOnline}
            onChange={setOnline}
          />
          {saved && (
            <Switch
              label="Shown in the directory"
              detail="Turn this off to hide the listing and all of its classes."
              defaultChecked={isListed}
              onChange={setListed}
            />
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
