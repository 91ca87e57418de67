import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { DataTable, type Column } from "@/ui/kit/data-table";
import { Section } from "@/ui/kit/page";
import { counted } from "@/ui/kit/text/wording";

type MeetingsOverview = Outputs["meetings"]["overview"];
type StudentAttendance = MeetingsOverview["students"][number];

const MARKS = {
  inRoom: "Here",
  online: "Online",
  madeUp: "Made up",
  absent: <strong className="text-accent">Missed</strong>,
  notYet: <span className="text-ink-soft">Not joined</span>,
};

export function AttendanceRecord({ summary, students }: MeetingsOverview): ReactNode {
  const { meetings, attendances, people, inRoom, online, held } = summary;
  if (meetings === 0) return null;
  const columns: Column<StudentAttendance>[] = [
    { heading: "Student", cell: ({ name }) => name },
    {
      heading: "Came to",
      cell: ({ attended, possible }) => (
        <span className="whitespace-nowrap">
          {attended} of {possible}
        </span>
      ),
    },
    ...held.map(({ id, number }): Column<StudentAttendance> => ({
      heading: `Meeting ${number}`,
      cell: ({ marks }) => MARKS[marks.find(({ meetingId }) => meetingId === id)?.mark ?? "notYet"],
    })),
  ];
  return (
    <Section title="Attendance">
      <p>
        {counted(meetings, "meeting")}, {counted(attendances, "visit")} and {people}{" "}
        {people === 1 ? "person" : "people"}.
        {online > 0 && ` Of the visits, ${inRoom} in the room and ${online} online.`}
      </p>
      <DataTable
        label="Attendance by student"
        columns={columns}
        rows={students}
        keyOf={({ personId }) => personId}
      />
    </Section>
  );
}
