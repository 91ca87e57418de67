import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { CheckField, SelectField, TextArea, TextField } from "@/ui/kit/forms/field";
import type { FieldReader } from "@/ui/kit/forms/form";
import { VENUE_NAMES, type Venue } from "./meeting-location";

type TimeAndPlace = Pick<
  Outputs["meetings"]["overview"]["suggested"],
  "time" | "minutes" | "venue" | "place"
>;

export function MeetingFields({ time, minutes, venue, place }: TimeAndPlace): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Starts at" name="time" type="time" defaultValue={time} />
        <TextField label="Minutes" name="minutes" type="number" min={1} defaultValue={minutes} />
      </div>
      <SelectField
        label="Where"
        hint="Off site is away from your usual building."
        name="venue"
        defaultValue={venue}
      >
        {Object.entries(VENUE_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Room, address or video link"
        name="place"
        required={false}
        defaultValue={place}
      />
    </>
  );
}

export function readTimeAndPlace(field: FieldReader): TimeAndPlace {
  return {
    time: field("time"),
    minutes: Number(field("minutes")),
    venue: field("venue") as Venue,
    place: field("place"),
  };
}

export function TellingFields(): ReactNode {
  return (
    <>
      <CheckField
        label="Tell the class"
        hint="Each student gets one notice."
        name="tell"
        defaultChecked
      />
      <TextArea label="A note to go with it" name="reason" rows={2} required={false} />
    </>
  );
}

export function readTelling(field: FieldReader): { tell: boolean; reason: string } {
  return { tell: field("tell") !== "", reason: field("reason") };
}
