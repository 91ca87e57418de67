import * as z from "zod";
import { id, optionalLine, paragraphs } from "@/server/platform/procedures/inputs";
import { meetingMinutes, MOST_MEETINGS } from "./plan-format";
import { SEATS_AT_A_TABLE } from "./seating/arrange-seats";

export const MOST_AT_A_MEETING = 300;

export const oneClass = z.object({ classId: id });

export const oneMeeting = oneClass.extend({ meetingId: id });

export const meetingNumber = z.int().min(1).max(MOST_MEETINGS);

export const date = z.iso
  .date({ error: "Please choose a date.", abort: true })
  .regex(/^20/, "Please check the year.");

export const setting = z.object({
  time: z.iso.time({ precision: -1, error: "Please choose a time." }),
  minutes: meetingMinutes,
  venue: z.enum(["onSite", "offSite", "online"]),
  place: optionalLine("the place", 300),
});

export const telling = z.object({ tell: z.boolean(), reason: paragraphs("your note", 500) });

export const presence = z.enum(["inRoom", "online"]);

export const tableNumber = z
  .int()
  .min(0)
  .max(MOST_AT_A_MEETING / SEATS_AT_A_TABLE);

export const wishes = z.object({
  together: z
    .array(
      z
        .array(id)
        .min(2, "Please choose at least two people to keep together.")
        .max(SEATS_AT_A_TABLE, "A table seats four, so please choose no more than four."),
    )
    .max(MOST_AT_A_MEETING),
  fixed: z
    .array(
      z.object({ personId: id, table: tableNumber, seat: z.int().min(0).lt(SEATS_AT_A_TABLE) }),
    )
    .max(MOST_AT_A_MEETING),
});
