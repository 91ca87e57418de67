import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { Tabs, type Tab } from "@/ui/kit/tabs";
import { Agenda } from "./agenda";

type PublicPlanProps = {
  plan: Outputs["courses"]["shipped"][number];
  tabs: Tab[];
  path: string;
};

export function PublicPlan({
  plan: { title, about, meetings },
  tabs,
  path,
}: PublicPlanProps): ReactNode {
  return (
    <Page
      title={title}
      lead={about}
      actions={
        <>
          <PrintButton />
          <ButtonLink href="/teachers" variant="secondary">
            Teach it with Fourteen
          </ButtonLink>
        </>
      }
    >
      <Tabs label="Course plans" tabs={tabs} path={path} />
      {meetings.map((meeting) => (
        <article
          key={meeting.number}
          className="paper-card p-5 sm:p-8 print:break-after-page print:border-0 print:bg-white print:p-0 print:text-black print:shadow-none print:last:break-after-auto"
        >
          <p className="font-bold text-ink-soft print:text-black">
            <span className="hidden print:inline">{title} · </span>
            {meetings.length > 1 && `Meeting ${meeting.number} of ${meetings.length} · `}
            {meeting.minutes} minutes
          </p>
          <h2 className="mb-3 text-3xl text-felt print:text-[22pt] print:text-black">
            {meeting.title}
          </h2>
          <Agenda meeting={meeting} />
        </article>
      ))}
    </Page>
  );
}
