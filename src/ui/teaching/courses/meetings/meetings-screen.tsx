"use client";

import { Send } from "lucide-react";
import type { ReactNode } from "react";
import * as z from "zod";
import type { Outputs } from "@/server/api/root";
import { Page } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { AttendanceRecord } from "../attendance/attendance-record";
import { AddDates } from "./add-dates";
import { Announcements, CalendarSection } from "./announcements";
import { HomeworkSection } from "./homework-section";
import { MeetingList } from "./meeting-list";
import { whoWasTold } from "./who-was-told";

type MeetingsScreenProps = {
  classId: string;
  overview: Outputs["meetings"]["overview"];
  homework: Outputs["courses"]["homework"];
};

const noFields = z.object({});

export function MeetingsScreen({ classId, overview, homework }: MeetingsScreenProps): ReactNode {
  const api = useTRPCClient();
  const { meetings, suggested, summary, canEdit } = overview;
  const hasDates = meetings.length > 0;
  const actions = (
    <>
      {meetings.some(({ isNext }) => isNext) && (
        <FormButton
          opener={
            <>
              <Send /> Send the dates
            </>
          }
          title="Send the dates"
          submitLabel="Send them"
          afterwards={whoWasTold}
          schema={noFields}
          perform={() => api.meetings.sendDates.mutate({ classId })}
        >
          {() => (
            <p>
              Each student gets the meetings still to come, and a link that puts them in her
              calendar.
            </p>
          )}
        </FormButton>
      )}
      <AddDates classId={classId} suggested={suggested} isFirst={!hasDates} />
    </>
  );
  return (
    <Page title="Meetings" actions={canEdit && actions}>
      {hasDates ? (
        <MeetingList classId={classId} {...overview} />
      ) : (
        <Empty title="No dates yet">
          With dates you can take attendance, seat the room and send everyone a calendar.
        </Empty>
      )}
      {canEdit && hasDates && summary.meetings === 0 && (
        <ConfirmedActionButton
          variant="quiet"
          className="-mt-5 justify-self-start"
          question="Clear all the dates?"
          consequence="You can then set them again, in any time zone. The class isn’t told, so send the new dates afterward."
          confirmLabel="Clear them"
          perform={() => api.meetings.clearDates.mutate({ classId })}
        >
          Clear the dates and start over
        </ConfirmedActionButton>
      )}
      <AttendanceRecord {...overview} />
      <HomeworkSection classId={classId} canEdit={canEdit} {...homework} />
      <Announcements classId={classId} {...overview} />
      {hasDates && <CalendarSection classId={classId} {...overview} />}
    </Page>
  );
}
