import { Circle, CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Row, Rows } from "@/ui/kit/rows";

type Homework = Outputs["progress"]["ofStudent"]["homework"][number];

const STATES = {
  done: { words: "Done", Icon: CircleCheck, color: "text-felt" },
  late: { words: "Past due", Icon: CircleAlert, color: "text-accent" },
  open: { words: "Not yet", Icon: Circle, color: "text-ink-soft" },
} as const;

/** One student's homework, as the teacher sees it. */
export function StudentHomework({
  personId,
  homework,
}: {
  personId: string;
  homework: Homework[];
}): ReactNode {
  if (homework.length === 0) return <p className="text-ink-soft">None has been given yet.</p>;
  return (
    <Rows>
      {homework.map(({ id, title, due, isPastDue, doneBy }) => {
        const undone = isPastDue ? "late" : "open";
        const { words, Icon, color } = STATES[doneBy.includes(personId) ? "done" : undone];
        return (
          <Row key={id} title={title} detail={`Due ${due}`}>
            <p className={`flex items-center gap-1.5 font-bold ${color}`}>
              <Icon className="size-5" /> {words}
            </p>
          </Row>
        );
      })}
    </Rows>
  );
}
