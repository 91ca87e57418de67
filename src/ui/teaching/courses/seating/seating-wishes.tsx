import { useMemo, type ReactNode } from "react";
import * as z from "zod";
import { FULL_TABLE, seatName, seatsOf, STANDARD_RULES } from "@/engine/game/rules";
import type { Outputs } from "@/server/api/root";
import { fixedSeat, group } from "@/server/teaching/courses/meetings/inputs";
import { CheckList, SelectField, TextField } from "@/ui/kit/forms/field";
import { ProblemNotice } from "@/ui/kit/notice";
import { listed } from "@/ui/kit/text/wording";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { useAction } from "@/ui/platform/use-action";
import { RemovableRow } from "../removable-row";

type MeetingPage = Outputs["meetings"]["get"];
type Wishes = MeetingPage["seating"]["wishes"];

/** The groups, and then the fixed seats. */
export function wishesInWords({ together, fixed }: Wishes, roll: MeetingPage["roll"]): string[] {
  const nameOf = (id: string): string => roll.find(({ personId }) => personId === id)?.name ?? "";
  return [
    ...together.map((group) => `${listed(group.map(nameOf))} together`),
    ...fixed.map(
      ({ personId, table, seat }) => `${nameOf(personId)} at table ${table + 1}, ${seatName(seat)}`,
    ),
  ];
}

const groupForm = z.object({ together: group });

export function SeatingWishes({
  page: { classId, roll, seating },
}: {
  page: MeetingPage;
}): ReactNode {
  const api = useTRPCClient();
  const { together, fixed } = seating.wishes;
  const students = roll.filter(({ category }) => category === "student");
  const tables = Math.ceil(roll.length / FULL_TABLE);
  // The screen counts tables from 1.
  const seatForm = useMemo(
    () =>
      fixedSeat.extend({
        table: z
          .int()
          .min(1)
          .max(tables)
          .transform((number) => number - 1),
      }),
    [tables],
  );
  const save = (changes: Partial<Wishes>): Promise<void> =>
    api.meetings.saveWishes.mutate({ classId, wishes: { together, fixed, ...changes } });
  const remove = useAction((place: number) =>
    save({
      together: together.filter((_, index) => index !== place),
      fixed: fixed.filter((_, index) => together.length + index !== place),
    }),
  );

  return (
    <div className="grid grid-cols-1 gap-3 paper-card p-4">
      <h3 className="text-xl">Wishes for every meeting</h3>
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {wishesInWords(seating.wishes, roll).map((words, place) => (
          <RemovableRow
            key={place}
            name={words}
            disabled={remove.busy}
            onClick={() => remove.run(place)}
          />
        ))}
      </ul>
      <ProblemNotice problem={remove.problem} />
      <div className="flex flex-wrap gap-3">
        <FormButton
          opener="Keep people together"
          title="Keep people together"
          submitLabel="Keep them together"
          schema={groupForm}
          perform={(values) => save({ together: [...together, values.together] })}
        >
          {(fields) => (
            <CheckList
              legend="Choose two, three or four."
              field={fields.together}
              choices={students.map(({ personId, name }) => ({ value: personId, label: name }))}
            />
          )}
        </FormButton>
        <FormButton
          opener="Fix a seat"
          title="Fix a seat"
          submitLabel="Keep this seat for her"
          schema={seatForm}
          perform={(values) => save({ fixed: [...fixed, values] })}
        >
          {(fields) => (
            <>
              <SelectField
                label="Who"
                hint="Such as someone who needs to be near you, the light or the door."
                field={fields.personId}
                required
              >
                {students.map(({ personId, name }) => (
                  <option key={personId} value={personId}>
                    {name}
                  </option>
                ))}
              </SelectField>
              <div className="grid grid-cols-2 gap-3">
                <TextField
                  label="Table"
                  field={fields.table}
                  type="number"
                  min={1}
                  max={tables}
                  defaultValue={1}
                />
                <SelectField label="Seat" field={fields.seat}>
                  {seatsOf(STANDARD_RULES).map((seat) => (
                    <option key={seat} value={seat}>
                      {seatName(seat)}
                    </option>
                  ))}
                </SelectField>
              </div>
            </>
          )}
        </FormButton>
      </div>
    </div>
  );
}
