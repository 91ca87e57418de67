import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { SKILLS } from "@/engine/skills";
import {
  MASTERY_WORDS,
  type SkillMastery,
  type Mastery,
} from "@/engine/teaching/placement/mastery";
import type { Outputs } from "@/server/api/root";
import { MASTERY_LOOKS } from "@/ui/learning/placement/skills-chart";

type ClassMapProps = Pick<Outputs["progress"]["ofClass"], "students" | "homework"> & {
  classId: string;
};

/** The one that calls for the teacher is the only dark one, so it stands out without color too. */
const FILLS: Record<Mastery, string> = {
  strong: "bg-felt-wash text-felt",
  practicing: "bg-brass-wash text-wood",
  "needs-work": "bg-accent text-white",
  "too-few": "text-rule-strong",
};

const NAME_COLUMN = "sticky left-0 z-10 bg-ivory px-3 text-left";

export function ClassMap({ classId, students, homework }: ClassMapProps): ReactNode {
  return (
    <>
      <ul aria-label="What the marks mean" className="flex flex-wrap gap-x-5 gap-y-2">
        {(Object.keys(FILLS) as Mastery[]).map((mastery) => (
          <li key={mastery} className="flex items-center gap-2">
            <Mark mastery={mastery} /> {MASTERY_WORDS[mastery]}
          </li>
        ))}
      </ul>
      <div
        role="group"
        aria-label="The map, which scrolls sideways"
        tabIndex={0}
        className="relative overflow-x-auto paper-card print:overflow-visible"
      >
        <table aria-label="Class map" className="w-full print:[zoom:0.7]">
          <thead>
            <tr className="align-bottom">
              <th scope="col" className={clsx(NAME_COLUMN, "pb-2")}>
                Student
              </th>
              {SKILLS.map(({ id, title }) => (
                <SidewaysHeading key={id}>{title}</SidewaysHeading>
              ))}
              {homework.length > 0 && (
                <SidewaysHeading>
                  <b>Homework done</b>
                </SidewaysHeading>
              )}
            </tr>
          </thead>
          <tbody>
            {students.map(({ id, name, skills }) => (
              <tr key={id} className="break-inside-avoid border-t border-rule">
                <th scope="row" className={NAME_COLUMN}>
                  <Link
                    href={`/classes/${classId}/students/${id}`}
                    className="block min-h-target w-28 content-center leading-tight text-link lg:w-36"
                  >
                    {name}
                  </Link>
                </th>
                {skills.map((skill) => (
                  <SkillCell key={skill.skill} {...skill} />
                ))}
                {homework.length > 0 && (
                  <td className="px-3 text-center whitespace-nowrap tabular-nums">
                    {homework.filter(({ doneBy }) => doneBy.includes(id)).length} of{" "}
                    {homework.length}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function SidewaysHeading({ children }: { children: ReactNode }): ReactNode {
  return (
    <th scope="col" className="border-l border-rule py-2 font-normal">
      <span className="inline-block rotate-180 align-bottom whitespace-nowrap [writing-mode:vertical-rl]">
        {children}
      </span>
    </th>
  );
}

function SkillCell({ mastery, right, tried }: SkillMastery): ReactNode {
  const words = tried ? `${MASTERY_WORDS[mastery]}, ${right} of ${tried} right` : "Not tried";
  return (
    <td title={words} className="border-l border-rule px-0.5">
      <Mark mastery={mastery} className={clsx("mx-auto", tried === 0 && "invisible")} />
      <span className="sr-only">{words}</span>
    </td>
  );
}

function Mark({ mastery, className }: { mastery: Mastery; className?: string }): ReactNode {
  const { Icon } = MASTERY_LOOKS[mastery];
  return (
    <span
      className={clsx(
        "grid size-7 place-items-center rounded-md [print-color-adjust:exact]",
        FILLS[mastery],
        className,
      )}
    >
      <Icon className="size-5" />
    </span>
  );
}
