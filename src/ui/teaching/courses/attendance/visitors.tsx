import type { ReactNode } from "react";
import type { Inputs, Outputs } from "@/server/api/root";
import { SelectField, TextField } from "@/ui/kit/forms/field";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";

type VisitorsProps = {
  page: Outputs["meetings"]["get"];
  presence: Inputs["meetings"]["addWalkIn"]["presence"];
};

/** For those at the door who aren't on the roster. */
export function Visitors({ page, presence }: VisitorsProps): ReactNode {
  const api = useTRPCClient();
  const { classId, date, roll, makeUps, isTeacher } = page;
  const visit = { classId, meetingId: date.id, presence };
  const walkIns = isTeacher ? roll.filter(({ standing }) => standing === "walkIn") : [];
  return (
    <>
      <FormButton
        opener="Add a walk-in"
        title="Add a walk-in"
        submitLabel="Mark her as here"
        perform={(field) => api.meetings.addWalkIn.mutate({ ...visit, name: field("name") })}
      >
        <TextField label="Her name" name="name" autoComplete="off" />
      </FormButton>
      <FormButton
        opener="Add a make-up"
        title="Add a make-up"
        submitLabel={makeUps.length > 0 ? "Mark her as here" : "Back to the names"}
        perform={async (field) => {
          const missed = makeUps.find(
            ({ personId, missedId }) => `${personId} ${missedId}` === field("missed"),
          );
          if (missed)
            await api.meetings.addMakeUp.mutate({
              ...visit,
              personId: missed.personId,
              missedId: missed.missedId,
            });
        }}
      >
        {makeUps.length > 0 ? (
          <SelectField
            label="Who, and what she missed"
            hint="It counts as a visit here, and her own class shows it as made up."
            name="missed"
            required
          >
            <option value="">Choose one…</option>
            {makeUps.map(({ personId, missedId, name, className, number }) => (
              <option key={personId + missedId} value={`${personId} ${missedId}`}>
                {name}: meeting {number} of {className}
              </option>
            ))}
          </SelectField>
        ) : (
          <p>
            Nobody in your other classes has a meeting to make up. She will be listed here once you
            have taken attendance at the one that she missed.
          </p>
        )}
      </FormButton>
      {walkIns.map(({ personId, name }) => (
        <ActionButton
          key={personId}
          variant="quiet"
          perform={() => api.meetings.enrollWalkIn.mutate({ classId, personId })}
        >
          Put {name} on the roster
        </ActionButton>
      ))}
    </>
  );
}
