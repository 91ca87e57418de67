"use client";

import { UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { Choices } from "@/ui/kit/forms/choices";
import { TextArea } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { counted } from "@/ui/kit/text/wording";
import { useTRPCClient } from "@/ui/platform/api";
import { useSendsMail } from "@/ui/platform/school-mail";
import { useFormAction } from "@/ui/platform/use-action";

type Entries = Outputs["licenses"]["preview"];

const NOTES = {
  new: null,
  returning: "Coming back",
  seated: "Has a seat already",
  staff: "On the staff, so needs no seat",
  repeated: "Listed twice. If this is someone else, add an initial.",
} as const;

const TELLING = [
  { value: "cards", label: "I’ll hand out printed cards" },
  { value: "mail", label: "Also e-mail those who have an address" },
] as const;

export function HandOutLicenses({ organizationId }: { organizationId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> Hand out seats
      </Button>
      {open && <HandOutDialog organizationId={organizationId} onClose={() => setOpen(false)} />}
    </>
  );
}

function HandOutDialog({
  organizationId,
  onClose,
}: {
  organizationId: string;
  onClose: () => void;
}): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  const [text, setText] = useState("");
  const [entries, setEntries] = useState<Entries>();
  const preview = useFormAction(
    () => api.licenses.preview.mutate({ organizationId, text }),
    setEntries,
  );
  const handOut = useFormAction(
    (field) =>
      api.licenses.handOut.mutate({ organizationId, text, sendMail: field("telling") === "mail" }),
    onClose,
  );
  const joining = entries?.filter(({ standing }) => ["new", "returning"].includes(standing)) ?? [];
  const hasAddresses = joining.some(({ email }) => email);
  const submitLabel = joining.length > 0 ? `Hand out ${counted(joining.length, "seat")}` : "Done";

  return (
    <Dialog title="Hand out seats" onClose={onClose}>
      {entries ? (
        <>
          <Form submitLabel={submitLabel} {...handOut}>
            <ListPreview entries={entries} />
            {hasAddresses && !sendsMail && (
              <p>This school sends no e-mail, so please hand out the printed cards.</p>
            )}
            {hasAddresses && sendsMail && (
              <Choices
                legend="Telling them"
                name="telling"
                choices={TELLING}
                defaultValue="cards"
              />
            )}
          </Form>
          <Button variant="quiet" onClick={() => setEntries(undefined)}>
            Change the list
          </Button>
        </>
      ) : (
        <Form submitLabel="Check the list" {...preview}>
          <TextArea
            label="Names"
            hint="One to a line, or rows from a spreadsheet with their headings. A column headed “Member id” is kept for your reports. Nobody needs an e-mail address."
            rows={7}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Form>
      )}
    </Dialog>
  );
}

function ListPreview({ entries }: { entries: Entries }): ReactNode {
  return (
    <ol aria-label="The names that we read" className="grid gap-2 rounded-xl bg-paper-deep p-4">
      {entries.map(({ name, email, memberId, standing }, index) => (
        <li key={index}>
          <strong>{name}</strong> {[memberId, email].filter(Boolean).join(" · ")}
          <p className="text-accent-deep">{NOTES[standing]}</p>
        </li>
      ))}
    </ol>
  );
}
